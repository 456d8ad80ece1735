"""Maps from the Tiled editor or from arrays: reading and drawing them, and moving in them."""
