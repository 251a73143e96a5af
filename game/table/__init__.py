"""Terrain, figures, sight and routes on a measured table. Knows no rules."""
