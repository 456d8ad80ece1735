"""The `with` blocks that change where or how drawing lands: clips, shaders, targets and recordings."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any
from weakref import ref

from glcore.base.errors import GlcoreError
from glcore.draw.commands import Scope
from glcore.draw.draw_list import DrawList
from glcore.draw.matrix_stack import MatrixStack
from glcore.geometry.affine import Matrix, intersect
from glcore.gpu.programs import Variant
from glcore.images.sources import Source
from glcore.images.texture import Texture
from glcore.render.picture import Picture
from glcore.render.shader import Shader
from glcore.render.uniforms import make_effect

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

ROTATED_CLIP = (
    "a clip must stay upright, but the matrix is rotated; clip before rotating, or draw into a texture"
)
_FAR = 1e15  # stands in for an infinite width or height


def clip(drawing: DrawList, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
    """A block that is confined to a rectangle under the current matrix."""
    if drawing.stack.matrix.is_rotated():
        raise ValueError(ROTATED_CLIP)
    box = drawing.view.times(drawing.stack.matrix).bounds((x, y, x + min(width, _FAR), y + min(height, _FAR)))
    return _scoped(drawing, drawing.scope._replace(clip=intersect(drawing.scope.clip, box)))


def shader(gfx: Canvas, chosen: Shader, uniforms: dict[str, Any]) -> AbstractContextManager[None]:
    """A block whose fragments pass through a shader."""
    if not isinstance(chosen, Shader):
        raise TypeError(
            f"shader() takes a Shader, not {type(chosen).__name__}; wrap it in glcore.Shader(...)"
        )
    renderer, drawing = gfx._renderer, gfx.drawing
    with renderer.device.open():
        program = renderer.device.programs.get(Variant(effect=chosen.source))
    effect = make_effect(chosen, uniforms, program, renderer.resolve)
    drawing.refuse_feedback([view.source for view in effect.images])
    for view in effect.images:
        view.source.recorded |= drawing.is_recording
    return _scoped(drawing, drawing.scope._replace(effect=effect))


def target(gfx: Canvas, texture: Texture) -> AbstractContextManager[None]:
    """A block that draws into a texture."""
    renderer = gfx._renderer
    view = renderer.resolve(texture)
    source = view.source
    if source.owner is None:
        # A new source, so that draws already queued keep the old pixels.
        source = Source(source.size, source.pixels, source.mipmaps, owner=renderer)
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
    source.pixels, source.paint = renderer.download(scratch), None


@contextmanager
def _scoped(drawing: DrawList, scope: Scope) -> Iterator[None]:
    outer = drawing.scope
    drawing.set_scope(scope)
    try:
        yield
    finally:
        drawing.set_scope(outer)


@contextmanager
def _redirected(gfx: Canvas, drawing: DrawList, scope: Scope) -> Iterator[None]:
    """Send a canvas's calls to a list, with a fresh matrix."""
    outer_drawing, outer_stack = gfx.drawing, drawing.stack
    gfx.drawing, drawing.stack = drawing, MatrixStack()
    try:
        with _scoped(drawing, scope):
            yield
        drawing.stack.check_balanced()
    finally:
        outer_stack.change()  # The table that had its matrix may have been submitted.
        gfx.drawing, drawing.stack = outer_drawing, outer_stack


def _paints_itself(_: object) -> None:
    raise GlcoreError("a painted texture is drawn by its own paint function; paint it from other textures")
