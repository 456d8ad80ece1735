"""The draw list, and what writes to it: sprites, shapes, meshes, fills and text. Nothing here calls GL."""
