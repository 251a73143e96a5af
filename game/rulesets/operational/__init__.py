"""The operational game: squadrons and battalions as rated counters."""
