"""Fitting the weights of `ace` to its own battles."""
