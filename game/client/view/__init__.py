"""Drawing the table: camera, terrain, miniatures and what is laid over them."""
