"""Surveying a layout: what its geometry says, and what bot battles on it say."""
