"""The library of saved battles."""
