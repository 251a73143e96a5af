"""What VER10 and VER9 share: handfuls of d10s, one combat action, weapon profiles and PEN saves."""
