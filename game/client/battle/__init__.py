"""The battle screen, for playing and for watching."""
