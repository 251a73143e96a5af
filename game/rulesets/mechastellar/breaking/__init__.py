"""Terrain that breaks: a house rule, which a scenario may switch on."""
