"""Finding what makes a table unfair, and the moves that mend it."""
