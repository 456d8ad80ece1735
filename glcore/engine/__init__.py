"""The game layer."""

from glcore.engine import collide

__all__ = ["collide"]
