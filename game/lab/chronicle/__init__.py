"""A battle told to someone who was not there: its stretches, its highlights and its rounds in words."""
