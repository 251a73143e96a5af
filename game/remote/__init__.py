"""Playing over a network. One `Host` holds the match, and everyone, the host's own player too, is a `Guest` of it."""
