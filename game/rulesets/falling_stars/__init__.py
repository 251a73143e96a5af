"""Falling Stars 2.1: a few suits, single actions in AP order, and many maneuvers."""
