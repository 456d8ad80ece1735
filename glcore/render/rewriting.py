"""Changing one sprite of a finished picture, at a cost that does not depend on the picture's size."""

from typing import Any

from glcore.draw.commands import Batch, Replay, Scope
from glcore.draw.draw_list import DrawList
from glcore.geometry.affine import Matrix
from glcore.images.texture import Texture
from glcore.render.canvas import Canvas
from glcore.render.picture import Part, Picture


class Rewriter:
    """Works on a picture that holds only sprites, drawn under no matrix, and that is in no other picture."""

    def __init__(self, gfx: Canvas, picture: Picture) -> None:
        assert picture._stored is not None
        self._picture, self._stored = picture, picture._stored
        self._scratch = DrawList(gfx._renderer, Scope(gfx.size, Matrix()), is_recording=True)
        self._scratch.kept = self._stored._kept

    def replace(self, gfx: Canvas, number: int, texture: Texture, *style: Any) -> bool:
        """Put what `gfx.draw(texture, *style)` draws in a sprite's place. False if its batch differs."""
        scratch, outer = self._scratch, gfx.drawing
        scratch.reset()
        gfx.drawing = scratch
        try:
            gfx.draw(texture, *style)
        finally:
            gfx.drawing = outer
        (batch,) = scratch.finish()
        part = next(
            part for part in self._stored.commands if isinstance(part, Part) and number < _end(part.batch)
        )
        assert isinstance(batch, Batch)
        if batch.source is not part.batch.source or batch.blend != part.batch.blend:
            return False
        renderer = gfx._renderer
        queued = renderer.frame.commands
        if renderer.frame.holds or any(type(it) is Replay and it.picture is self._picture for it in queued):
            return False  # What was drawn before the change must not show it.
        with renderer.device.open():
            part.overwrite(number - part.batch.first, scratch.quads.part(0, 1))
        self._stored.sources.add(texture.cutout.view.source)
        return True


def _end(batch: Batch) -> int:
    return batch.first + batch.count
