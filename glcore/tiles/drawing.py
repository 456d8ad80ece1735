"""Draws each kind of layer as Tiled shows it."""

import math
from typing import TYPE_CHECKING

import numpy as np

from glcore.geometry.affine import Box
from glcore.tiles.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from glcore.tiles.objects import MapObject, TextStyle
from glcore.tiles.patches import Patch, Patches

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

# Copies of a repeating image along one axis; a view that needs more shows the middle ones.
MAX_REPEATS = 2048
_ALIGNS = {0.0: "left", 0.5: "center", 1.0: "right"}
Tint = tuple[float, ...]


class Painter:
    """Draws the layers of one map on any number of canvases."""

    def __init__(self, parallax_origin: tuple[float, float]) -> None:
        self._parallax_origin = parallax_origin

    def draw(self, gfx: "Canvas", layers: list[Layer], time: float, bounds: Box) -> None:
        """Draw the layers in order. A recording has no view, so it takes the whole map, without parallax."""
        left, top, right, bottom = gfx.visible
        if not (left < right and top < bottom):
            return
        has_view = math.isfinite(right - left + bottom - top)
        scroll_x = scroll_y = 0.0
        if has_view:
            scroll_x = (left + right) / 2 - self._parallax_origin[0]
            scroll_y = (top + bottom) / 2 - self._parallax_origin[1]
        else:
            left, top, right, bottom = bounds
        for layer in layers:
            visible, (x, y), (parallax_x, parallax_y), color = layer.look()
            if not (visible and color[3]):
                continue
            x, y = x + scroll_x * (1 - parallax_x), y + scroll_y * (1 - parallax_y)
            view = (left - x, top - y, right - x, bottom - y)
            with gfx.push():
                gfx.translate(x, y)
                if isinstance(layer, TileLayer):
                    self._draw_tiles(gfx, layer, view if has_view else None, time, color)
                elif isinstance(layer, ObjectLayer):
                    _draw_objects(gfx, layer, view if has_view else None, time, color)
                elif isinstance(layer, ImageLayer):
                    _draw_image(gfx, layer, view, color)

    def _draw_tiles(
        self, gfx: "Canvas", layer: TileLayer, view: Box | None, time: float, color: Tint
    ) -> None:
        if view is None:
            patch = Patch(layer, layer.cells.span)
        else:
            kept = gfx.attachments.setdefault(self, {})
            if layer not in kept:
                kept[layer] = Patches(layer)
            patch = kept[layer].covering(layer.span_reaching(*view))
        gfx.translate(*patch.origin)
        for group in patch.groups:
            (group.draw if view else group.submit)(gfx, time, color)


def _draw_image(gfx: "Canvas", layer: ImageLayer, view: Box, color: Tint) -> None:
    if layer.texture is None:
        return
    xs = _repeats(view[0], view[2], layer.texture.width) if layer.repeat[0] else range(1)
    ys = _repeats(view[1], view[3], layer.texture.height) if layer.repeat[1] else range(1)
    if len(xs) * len(ys) <= 16:  # A few calls cost less than building arrays.
        for y in ys:
            for x in xs:
                gfx.draw(layer.texture, x, y, color=color, blend=layer.blend, anchor=(0, 0))
    else:
        corners = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        gfx.draw_many(layer.texture, corners, color=color, blend=layer.blend, anchor=(0, 0))


def _repeats(start: float, end: float, length: int) -> range:
    first, last = math.floor(start / length), math.ceil(end / length)
    excess = max(last - first - MAX_REPEATS, 0) // 2
    return range((first + excess) * length, (last - excess) * length, length)


def _draw_objects(gfx: "Canvas", layer: ObjectLayer, view: Box | None, time: float, color: Tint) -> None:
    left, top, right, bottom = view or (-math.inf, -math.inf, math.inf, math.inf)
    shown, project = [], layer.grid.project
    for item in layer.objects:
        if item.tile:
            reach = (abs(item.width) + abs(item.height)) * item.tile.reach
            x, y = project(item.x, item.y)
            if left - reach < x < right + reach and top - reach < y < bottom + reach and item.visible:
                shown.append(item)
        elif item.text and item.visible:
            shown.append(item)
    if layer.sorts_by_y:
        shown.sort(key=lambda item: project(item.x, item.y)[1])
    for item in shown:
        if item.tile:
            texture = item.tile.texture_at(time)
            fit = item.fit(texture)
            x, y = item.locate(fit.x, fit.y + item.height)
            gfx.draw(texture, x, y, item.angle, (fit.scale_x, fit.scale_y), color, item.alpha, layer.blend)
        elif item.text_style:
            _draw_text(gfx, item, item.text_style, item.alpha * color[3] / 255)


def _draw_text(gfx: "Canvas", item: MapObject, style: TextStyle, alpha: float) -> None:
    across, down = style.anchor
    with gfx.push():
        gfx.translate(*item.origin())
        gfx.rotate(item.angle)
        gfx.text(
            item.text,
            across * item.width,
            down * item.height,
            style.color,
            size=style.size,
            anchor=style.anchor,
            wrap=item.width if style.wrap and item.width > 0 else None,
            align=_ALIGNS[across],
            alpha=alpha,
        )
