"""Clips of a battle, as MP4 or GIF. They are drawn by the window's own stage, and need no window."""
