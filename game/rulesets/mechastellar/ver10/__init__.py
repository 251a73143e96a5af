"""MechaStellar VER10."""
