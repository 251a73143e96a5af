"""What every MechaStellar edition shares: designs, points, turn order, movement, arcs and the advantages."""
