"""A battle as people play it: seats, standing orders, undo, saving and bots' turns. It needs no window."""
