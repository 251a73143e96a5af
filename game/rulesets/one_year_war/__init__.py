"""What the two One Year War games share: hexes on a measured table, whole-side phases, group moves and altitude."""
