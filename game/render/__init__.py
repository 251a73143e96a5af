"""Tables and figures as pixels, drawn with numpy. It needs no window."""
