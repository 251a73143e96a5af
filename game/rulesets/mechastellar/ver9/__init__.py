"""MechaStellar VER9."""
