"""Drawing that is kept on the GPU."""

from glcore.render.commands import Recorded


class Picture:
    """What was drawn inside `with gfx.record() as picture`. It belongs to that canvas.

    It keeps textures as they were when recorded, except those that were already targets, which stay live.
    """

    __slots__ = ("__weakref__", "_canvas", "_clipped", "_recorded")

    def __init__(self, canvas: object) -> None:
        self._canvas = canvas
        self._recorded: Recorded | None = None
        self._clipped = False
