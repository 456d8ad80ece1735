"""What a cell's mark can say, and the figures that all readers of marks share."""

FULL = 1  # All of the cell is solid.
SHAPED = 2  # Part of it is.
OUTSIDE = 4  # It is in the margin around the map.
MARGIN_CELLS = 16  # Walls are often drawn just outside a map.
HAIR = 1e-6  # pixels: more than rounding, and less than anyone can see
