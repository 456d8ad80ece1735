"""The `with` blocks that change where or how drawing lands: clips, shaders, targets and recordings."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from glcore.base.arguments import check_alpha, check_lengths, pair
from glcore.base.blends import Blend, check_blend
from glcore.base.errors import GlcoreError
from glcore.geometry import affine
from glcore.gpu.programs import Variant
from glcore.images.sources import Source
from glcore.images.texture import Texture
from glcore.render.calls.base import CanvasBase, Destination
from glcore.render.calls.matrices import HOME
from glcore.render.calls.uniforms import make_effect
from glcore.render.commands import Batch, Replay, Scope
from glcore.render.picture import Picture
from glcore.render.queue import Queue
from glcore.render.shader import Shader

_FAR = 1e15  # stands in for an infinite width or height
_ROTATED_CLIP = (
    "a clip must stay upright, but the matrix is rotated; clip before rotating, or draw into a texture"
)


class Scopes(CanvasBase):
    """`clip`, `shader`, `target`, `record` and `draw_picture`."""

    def clip(self, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
        """Confine drawing, and `clear`, to a rectangle under the current matrix. Clips nest."""
        x, y = pair("the clip's corner", (x, y))
        check_lengths(width=width, height=height)
        if affine.is_rotated(self.matrix):
            raise ValueError(_ROTATED_CLIP)
        box = affine.bounds(self.matrix, (x, y, x + min(width, _FAR), y + min(height, _FAR)))
        return self._scoped(Scope(affine.intersect(box, self._scope.clip or box), self._scope.effect))

    def shader(self, shader: Shader, /, **uniforms: Any) -> AbstractContextManager[None]:
        """Pass every fragment drawn in the block through `shader`, in place of any outer one.

        A uniform takes numbers, a colour string (for a vec3 or vec4) or a Texture (for a sampler2D).
        """
        if not isinstance(shader, Shader):
            raise TypeError(
                f"shader() takes a Shader, not {type(shader).__name__}; wrap it in glcore.Shader(...)"
            )
        self._renderer.device.activate()
        program = self._renderer.programs.get(Variant(effect=shader.source))
        effect = make_effect(shader, uniforms, program, self._resolve)
        self._refuse_feedback(effect.images)
        for view in effect.images:
            view.source.recorded |= self._queue is not self._live
        return self._scoped(Scope(self._scope.clip, effect))

    def target(self, texture: Texture) -> AbstractContextManager[None]:
        """Draw into a texture, with a fresh matrix and clip. From then on it belongs to this canvas."""
        source = self._resolve(texture).source
        if source.owner is None:
            # A new source, so that draws already queued keep the old pixels.
            source = Source(source.size, source.pixels, source.mipmaps, owner=self)
        destination = self._destination_in(source, texture._view.rect)
        if source is not texture._view.source:
            texture._sheet.replace(source)
        return self._retargeted(destination, Scope(effect=self._scope.effect))

    @contextmanager
    def record(self) -> Iterator[Picture]:
        """Keep what the block draws on the GPU as a picture, instead of drawing it.

        It starts with a fresh matrix, and no clip or shader.
        """
        picture, queue = Picture(self), Queue({}, recording=True)
        self._recordings += 1
        try:
            with self._afresh(queue, Scope()):
                yield picture
        finally:
            self._recordings -= 1
        self._renderer.device.activate()
        picture._recorded = self._renderer.keep(queue, picture, self._destination.conditions.view[3])
        picture._clipped = any(
            (command.settings.scope if isinstance(command, Batch) else command.scope).clip
            or (isinstance(command, Replay) and command.picture._clipped)
            for command in queue.commands
        )

    def draw_picture(self, picture: Picture, *, alpha: float = 1.0, blend: Blend = "alpha") -> None:
        """Draw a picture under the current matrix, at no cost per sprite.

        `alpha` fades each of its parts, and `blend` applies to those that were recorded as "alpha" or "add".
        """
        if not isinstance(picture, Picture):
            raise TypeError(f"{picture!r} is not a picture; make one with `with gfx.record() as picture:`")
        if picture._canvas is not self:
            raise GlcoreError("this picture belongs to another canvas; record it again on this one")
        if picture._recorded is None:
            raise GlcoreError("this picture is not finished; draw it after its `with gfx.record()` block")
        if picture._clipped and affine.is_rotated(self.matrix):
            raise ValueError(f"this picture holds a clip: {_ROTATED_CLIP}")
        check_blend(blend)
        self._refuse_feedback(picture._recorded.views)
        self._queue.add(
            Replay(picture, picture._recorded, self.matrix, check_alpha(alpha), blend, self._scope)
        )
        self._interrupt()

    def _paint(self, source: Source) -> None:
        paint = source.paint
        assert paint is not None
        scratch = Source(source.size, owner=self)
        destination = self._destination_in(scratch, (0, 0, *source.size))
        source.paint = _paints_itself
        try:
            with self._retargeted(destination, Scope()):
                paint(self)
        finally:
            source.paint = paint
        # Brought back to the CPU, it can join the atlas, and serve other canvases.
        source.pixels, source.paint = destination.conditions.surface.read(), None

    def _destination_in(self, source: Source, rect: tuple[int, int, int, int]) -> Destination:
        self._renderer.device.activate()
        return Destination.within(self._renderer.residency.surface(source), rect, rect[2:], source)

    @contextmanager
    def _scoped(self, scope: Scope) -> Iterator[None]:
        outer, self._scope = self._scope, scope
        self._interrupt()
        try:
            yield
        finally:
            self._scope = outer
            self._interrupt()

    @contextmanager
    def _afresh(self, queue: Queue, scope: Scope) -> Iterator[None]:
        outer = self._queue, self._pose, self._stack, self._popper.open_blocks
        self._pose, self._stack, self._popper.open_blocks = HOME, [], 0
        self._use(queue)
        try:
            with self._scoped(scope):
                yield
            self.check_balanced()
        finally:
            queue, self._pose, self._stack, self._popper.open_blocks = outer
            self._use(queue)

    @contextmanager
    def _retargeted(self, destination: Destination, scope: Scope) -> Iterator[None]:
        self._submit()
        outer, self._destination = self._destination, destination
        try:
            with self._afresh(self._live, scope):
                yield
        finally:
            try:
                self._submit()
            finally:
                self._destination = outer


def _paints_itself(_: object) -> None:
    raise GlcoreError("a painted texture is drawn by its own paint function; paint it from other textures")
