"""Playing a mission's story: its goals, items, exits, events and reinforcements."""
