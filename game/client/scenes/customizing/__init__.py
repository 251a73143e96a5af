"""The pages of the hangar that make a design one's own: its parts, paint, names and picture."""
