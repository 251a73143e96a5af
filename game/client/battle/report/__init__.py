"""The battle report: one HTML file, with its pictures inside it. It needs no window."""
