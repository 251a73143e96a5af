"""The faces of each kind of terrain. They keep within `LEEWAY` of the shapes that the rules use."""
