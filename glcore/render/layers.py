"""The `with` blocks that hold drawing apart until they end: layers, turned clips, and sorting."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from glcore.base.blends import check_blend
from glcore.base.errors import GlcoreError
from glcore.draw.commands import Blur, Close, Effect, Layer, Open
from glcore.draw.sorting import Sorter
from glcore.geometry.affine import Box, Matrix
from glcore.render.shader import Shader
from glcore.render.uniforms import layer_effect

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

MAX_DEPTH = 32


class Block:
    """While open, it is listed in the renderer's `blocks`, so that the end of the frame can find it."""

    name = ""

    def __init__(self, gfx: Canvas) -> None:
        self._gfx, self._blocks = gfx, gfx._renderer.blocks

    def __enter__(self) -> None:
        if self in self._blocks:
            raise GlcoreError(f"this {self.name} is already open; call gfx.{self.name}() again for another")
        self._drawing = self._gfx.drawing
        self._begin()
        self._blocks.append(self)

    def __exit__(self, error_type: object, *_: object) -> None:
        if self in self._blocks:
            position = self._blocks.index(self)
            try:
                end_left_open(self._blocks, position + 1, complain=error_type is None)
            finally:
                self._blocks.pop()._end()

    def _begin(self) -> None:
        raise NotImplementedError

    def _end(self) -> None:
        raise NotImplementedError


def end_left_open(blocks: list[Block], kept: int, complain: bool = True) -> None:
    """End all but the first few blocks, and then raise if there were any."""
    name = None
    while len(blocks) > kept:
        name = blocks[-1].name
        blocks.pop()._end()
    if name and complain:
        raise GlcoreError(
            f"gfx.{name}() was left open; use it in a `with` block that ends before the frame does"
        )


def check_depth(layer: Layer | None, more: int) -> None:
    """Refuse to open so many more layers inside this one."""
    if (layer.depth if layer else 0) + more > MAX_DEPTH:
        raise GlcoreError(f"layers, masks and turned clips nest at most {MAX_DEPTH} deep; end some first")


class LayerBlock(Block):
    """What is drawn in it goes to a layer, made with these settings."""

    def __init__(
        self, gfx: Canvas, name: str, mask: Callable[[Canvas], object] | None = None, **settings: Any
    ) -> None:
        super().__init__(gfx)
        self.name, self._mask, self._settings = name, mask, settings

    def __enter__(self) -> None:
        super().__enter__()
        if self._mask is not None:
            try:
                with LayerBlock(self._gfx, "layer", is_mask=True), self._gfx.push():
                    self._mask(self._gfx)
            except BaseException as error:
                self.__exit__(type(error))
                raise
        self._leader = self._drawing.quads.count

    def _begin(self) -> None:
        drawing = self._drawing
        outer = self._outer = drawing.scope
        check_depth(outer.layer, 1)
        layer = self._layer = Layer(outer.layer, **self._settings)
        self._first = self._leader = drawing.quads.count
        drawing.add(Open(outer, layer))
        clip = outer.clip if drawing.is_recording else layer.confine(outer.clip, outer.view)
        drawing.set_scope(
            outer._replace(layer=layer, clip=clip, effect=None if layer.is_mask else outer.effect)
        )

    def _end(self) -> None:
        drawing = self._drawing
        drawing.set_scope(self._outer)
        drawing.add(Close(self._outer, self._layer))
        if drawing.sorter is not None:
            drawing.sorter.follow(self._first, self._leader)


def layer(gfx: Canvas, alpha: float, blend: str, mask: Any, effects: Any) -> LayerBlock:
    """A block that is drawn apart, and laid on once."""
    check_blend(blend)
    if mask is not None and not callable(mask):
        raise TypeError(
            f"mask is {mask!r}; pass a function that takes the canvas and draws where the layer shows"
        )
    shaders = [effects] if isinstance(effects, Shader) else effects
    if not isinstance(shaders, (list, tuple)):
        raise TypeError(f"effects is {effects!r}; pass a list of Shaders")
    chain: list[Effect | Blur] = []
    spread = 0.0
    for shader in shaders:
        effect, reach = layer_effect(gfx, shader)
        chain.append(effect)
        spread += reach
    return LayerBlock(gfx, "layer", mask, alpha=alpha, blend=blend, effects=tuple(chain), spread=spread)


def turned_clip(gfx: Canvas, box: Box) -> LayerBlock:
    """A block that is confined to a box under a matrix that is not upright."""
    return LayerBlock(gfx, "clip", window=(Matrix().times(gfx.drawing.stack.matrix), box))


class SortedBlock(Block):
    """What is drawn in it is put in order of y."""

    name = "y_sorted"

    def _begin(self) -> None:
        drawing = self._drawing
        self._outer, self._sorter = drawing.sorter, None
        # Directly inside another, it joins that one's order.
        if self._outer is None or self._outer.layer is not drawing.scope.layer:
            spare = self._gfx._renderer.spare_sorters
            self._sorter = spare.pop() if spare else Sorter()
            self._sorter.begin(drawing)
            drawing.divert(self._sorter)
            drawing.holds += 1

    def _end(self) -> None:
        if self._sorter is not None:
            self._drawing.divert(self._outer)
            self._drawing.holds -= 1
            self._sorter.release(self._drawing)
            self._gfx._renderer.spare_sorters.append(self._sorter)
