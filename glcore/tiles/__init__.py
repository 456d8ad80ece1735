"""Orthogonal maps from the Tiled editor: reading, drawing and collisions."""
