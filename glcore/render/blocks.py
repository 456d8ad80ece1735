"""The `with` blocks that change where or how drawing lands, such as clips, shaders and targets."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any
from weakref import ref

from glcore.base.errors import GlcoreError
from glcore.draw.commands import Scope
from glcore.draw.draw_list import DrawList
from glcore.draw.matrix_stack import MatrixStack
from glcore.geometry.affine import Matrix, intersect, whole_pixels
from glcore.gpu.sharing import Guest
from glcore.images.sources import Source, finish_painting
from glcore.images.texture import Texture
from glcore.render import layers
from glcore.render.picture import Picture
from glcore.render.shader import Shader
from glcore.render.uniforms import make_effect

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

_FAR = 1e15  # stands in for an infinite width or height


def clip(gfx: Canvas, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
    """A block that is confined to a rectangle under the current matrix."""
    drawing, local = gfx.drawing, (x, y, x + min(width, _FAR), y + min(height, _FAR))
    if drawing.stack.matrix.is_rotated():
        return layers.turned_clip(gfx, local)
    box = drawing.view.times(drawing.stack.matrix).bounds(local)
    return _scoped(gfx, clip=intersect(drawing.scope.clip, box))


def shader(gfx: Canvas, chosen: Shader, uniforms: dict[str, Any]) -> AbstractContextManager[None]:
    """A block whose fragments pass through a shader."""
    if not isinstance(chosen, Shader):
        raise TypeError(
            f"shader() takes a Shader, not {type(chosen).__name__}; wrap it in glcore.Shader(...)"
        )
    return _scoped(gfx, effect=make_effect(gfx, chosen, uniforms))


@contextmanager
def snapped(stack: MatrixStack, on: bool) -> Iterator[None]:
    """A block in which things stand on whole units of the current coordinates."""
    outer, stack.grid = stack.grid, stack.matrix.inverse() if on else None
    try:
        yield
    finally:
        stack.grid = outer


@contextmanager
def raw(gfx: Canvas) -> Iterator[Any]:
    """A block for someone else's GL calls."""
    renderer, scope = gfx._renderer, gfx.drawing.scope
    if gfx.drawing.is_recording or gfx.drawing.sorter is not None:
        raise GlcoreError(
            "raw() draws at once, so it cannot be recorded or sorted; use it outside that block"
        )
    if renderer.guest is not None and renderer.guest.has_turn:
        raise GlcoreError("raw() is already open; use the ctx that it gave")
    with renderer.device.open():
        renderer.submit(is_final=True)
        guest = renderer.guest = renderer.guest or Guest(renderer.device)
        left, top, right, bottom = box = whole_pixels(scope.clip)
        target = renderer.executor.target_of(scope) if left < right and top < bottom else None
        with guest.turn(target, box, whole_pixels(scope.frame)):
            yield guest.ctx


def target(gfx: Canvas, texture: Texture) -> AbstractContextManager[None]:
    """A block that draws into a texture."""
    renderer = gfx._renderer
    view = renderer.resolve(texture)
    source = view.source
    if source.owner is None:
        # A new source, so that draws already queued keep the old pixels.
        source = Source(source.size, source.pixels, source.mipmaps, owner=renderer, is_data=source.is_data)
        with renderer.device.open():
            renderer.residency.surface(source)
        texture.sheet.replace(source)
    scope = Scope.over(view.rect, view.rect[2:], source)._replace(effect=gfx.drawing.scope.effect)
    return _redirected(gfx, renderer.frame, scope)


@contextmanager
def record(gfx: Canvas) -> Iterator[Picture]:
    """A block that draws into a picture."""
    picture = Picture(gfx._renderer)
    recording = DrawList(gfx._renderer, Scope(gfx.size, Matrix()), is_recording=True)
    with _redirected(gfx, recording, recording.scope):
        yield picture
    gfx._renderer.store(recording, picture)


def paint(canvas: ref[Canvas], source: Source) -> None:
    """Run a painted texture's function."""
    gfx = canvas()
    assert gfx is not None
    renderer, function = gfx._renderer, source.paint
    assert function is not None
    scratch = Source(source.size, owner=renderer)
    source.paint = _paints_itself
    try:
        with _redirected(gfx, renderer.frame, Scope.over((0, 0, *source.size), source.size, scratch)):
            function(gfx)
    finally:
        source.paint = function
    # Brought back to the CPU, it can join the atlas, and serve other canvases.
    finish_painting(source, renderer.download(scratch))


@contextmanager
def _scoped(gfx: Canvas, **changes: Any) -> Iterator[None]:
    drawing, blocks = gfx.drawing, gfx._renderer.blocks
    outer, kept = drawing.scope, len(blocks)
    drawing.set_scope(outer._replace(**changes))
    try:
        yield
        layers.end_left_open(blocks, kept)
    finally:
        layers.end_left_open(blocks, kept, complain=False)
        drawing.set_scope(outer)


@contextmanager
def _redirected(gfx: Canvas, drawing: DrawList, scope: Scope) -> Iterator[None]:
    """Send a canvas's calls to a list, with a fresh matrix and no sorting."""
    outer_drawing, outer_stack = gfx.drawing, drawing.stack
    outer_scope, sorter = drawing.scope, drawing.sorter
    blocks = gfx._renderer.blocks
    kept = len(blocks)
    gfx.drawing, drawing.stack = drawing, MatrixStack()
    drawing.divert(None)
    drawing.set_scope(scope)
    try:
        yield
        layers.end_left_open(blocks, kept)
        drawing.stack.check_balanced()
    finally:
        layers.end_left_open(blocks, kept, complain=False)
        drawing.set_scope(outer_scope)
        drawing.divert(sorter)
        outer_stack.change()  # The table that had its matrix may have been submitted.
        gfx.drawing, drawing.stack = outer_drawing, outer_stack


def _paints_itself(_: object) -> None:
    raise GlcoreError("a painted texture is drawn by its own paint function; paint it from other textures")
