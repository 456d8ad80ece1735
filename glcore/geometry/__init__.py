"""Points, rectangles and matrices, and what is worked out from them: packing, outlines and coverage."""
