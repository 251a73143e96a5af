"""A war: a campaign in which two to four players fight over a map of places. It names no rule system."""
