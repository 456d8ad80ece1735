"""GLSL ES 3.00 sources. The loader adds the #version line."""
