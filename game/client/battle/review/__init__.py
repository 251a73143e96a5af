"""The replay viewer's review: a chart of the chances, a list of moments, and ghosts of better orders."""
