"""Fitting the networks of `ace` to its own battles."""
