"""The library of saved battles, as something to search: an index of them, their tree, and everyone's results."""
