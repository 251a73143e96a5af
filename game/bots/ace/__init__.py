"""`ace`, the strongest bot. It values each order by networks that are fitted to its battles, and looks ahead."""
