"""`ace`, the strongest bot. It values each order by terms whose weights are fitted to self-play."""
