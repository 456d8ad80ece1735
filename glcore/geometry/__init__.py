"""Points, rectangles and matrices, and the plans made from them: packing, strips and triangles."""
