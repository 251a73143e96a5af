"""What surfaces are made of. A material is a function from a `Patch` of points to their `Paint`."""
