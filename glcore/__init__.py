"""A fast, testable 2D renderer and game layer on OpenGL and OpenGL ES."""

import lazy_loader

# The public names are listed in __init__.pyi. Each loads on first use, so importing glcore opens nothing.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
