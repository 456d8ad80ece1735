"""A fast, testable 2D renderer and game layer on OpenGL and OpenGL ES."""

import lazy_loader

from glcore.base import compiled as _compiled

_compiled.choose()

# In a wheel, shaders/, assets/ and games/ are inside this package. In a checkout they lie beside it.
if not (_compiled.PACKAGE / "shaders").is_dir():
    __path__.append(str(_compiled.PACKAGE.parent))

# The public names are listed in __init__.pyi. Each loads on first use, so importing glcore opens nothing.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
