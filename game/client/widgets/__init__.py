"""Immediate-mode widgets and dialogs."""
