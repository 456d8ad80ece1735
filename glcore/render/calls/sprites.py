"""Drawing textures."""

import struct
from collections.abc import Sequence
from itertools import pairwise
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arguments
from glcore.base.arguments import check_alpha, one_color, pair, wrong_number
from glcore.base.blends import Blend, check_blend
from glcore.base.color import RGBA, WHITE, Color, known_color, rgba
from glcore.gpu.records import ADDITIVE, QUAD, SIZED, STRETCHED, STYLED, packer
from glcore.images.sources import Source
from glcore.images.texture import Texture
from glcore.render.calls.instances import Fields, Instances, varies

_pack_plain = packer(QUAD, "state")
_pack_styled = packer(QUAD, "alpha")
_pack_whole = packer(QUAD, "extra")
_PLAIN_BATCH_FLAGS = {"alpha": STYLED, "add": STYLED | ADDITIVE}
_UNTINTED = np.frombuffer(WHITE, np.uint8)
_NOT_THE_COMMON_CASE = (KeyError, TypeError, ValueError, AttributeError, struct.error)


class Sprites(Instances):
    """`draw` and `draw_many`."""

    def draw(
        self,
        texture: Texture,
        x: float = 0.0,
        y: float = 0.0,
        angle: float = 0.0,
        scale: float | Sequence[float] = 1.0,
        color: Color | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
        size: Sequence[float] | None = None,
        anchor: Sequence[float] | None = None,
    ) -> None:
        """Draw a texture, tinted by `color` and turned clockwise by `angle` degrees about (x, y).

        It is centred there unless `anchor`, in fractions of its size, says otherwise. `size` replaces the
        texture's own, and then `scale`, which may be a pair, applies. Negative flips.
        """
        # The hottest call there is: the common cases are one `pack`, which also checks the numbers. Anything
        # that they cannot handle, mistakes included, falls through to the general path.
        try:
            if size is None and anchor is None:
                slot = self._slots[texture._key]
                if color is None and scale == 1.0 and alpha == 1.0:
                    if blend == "alpha":
                        self._quads.append(_pack_plain(x, y, angle, slot, self._state or self._begin_plain()))
                        return
                    if blend == "add":
                        state = (self._state or self._begin_plain()) + ADDITIVE
                        self._quads.append(_pack_plain(x, y, angle, slot, state))
                        return
                elif type(scale) is not tuple and alpha >= 0.0 and alpha <= 1.0:
                    state = _PLAIN_BATCH_FLAGS[blend] + (self._state or self._begin_plain())
                    if type(color) is tuple or type(color) is str:
                        tint = known_color(color) or RGBA[color]
                    else:
                        tint = WHITE if color is None else rgba(color)
                    self._quads.append(_pack_styled(x, y, angle, slot, state, scale, tint, alpha))
                    return
        except _NOT_THE_COMMON_CASE:
            pass
        self._draw_any(texture, x, y, angle, scale, color, alpha, blend, size, anchor)

    def _draw_any(
        self,
        texture: Texture,
        x: float,
        y: float,
        angle: float,
        scale: Any,
        color: Color | None,
        alpha: float,
        blend: Blend,
        size: Any,
        anchor: Any,
    ) -> None:
        slot = self._slots.get(texture._key) if type(texture) is Texture else None
        source = None
        if slot is None:
            slot, source = self._locate(texture)
        flags = STRETCHED
        scale_x = scale_y = scale
        if type(scale) is not float and (type(scale) is tuple or not isinstance(scale, (int, Real))):
            scale_x, scale_y = pair("scale", scale)
        if size is not None:
            width, height = pair("size", size)
            scale_x, scale_y, flags = scale_x * width, scale_y * height, STRETCHED | SIZED
        anchor_x, anchor_y = (0.5, 0.5) if anchor is None else pair("anchor", anchor)
        tint = WHITE if color is None else one_color(color)
        if type(alpha) is not float or not 0.0 <= alpha <= 1.0:
            check_alpha(alpha)
        if blend == "alpha" and source is None:
            state = (self._state or self._begin_plain()) + STYLED + flags
        else:
            state = self._begin(False, blend, source) + flags
        try:
            quad = _pack_whole(
                x, y, angle, slot, state, scale_x, tint, alpha, scale_y, anchor_x - 0.5, anchor_y - 0.5
            )
        except struct.error:
            raise wrong_number(x=x, y=y, angle=angle) from None
        self._quads.append(quad)

    def draw_many(
        self,
        textures: Texture | Sequence[Texture],
        xy: ArrayLike,
        *,
        angle: ArrayLike = 0,
        scale: ArrayLike = 1,
        color: Color | Sequence[Color] | None = None,
        index: ArrayLike | None = None,
        size: ArrayLike | None = None,
        anchor: ArrayLike | None = None,
        alpha: ArrayLike = 1,
        blend: Blend = "alpha",
    ) -> None:
        """Draw a sprite at each row of `xy`, in order, for the price of a few array copies.

        Every other argument but `blend` is one value or one for each row. A flat `scale` is per sprite; pairs
        are (n, 2) or (1, 2). With a list of textures, `index` picks one for each sprite.
        """
        xy = arguments.points("xy", xy)
        count = len(xy)
        fields: Fields = {
            "xy": xy,
            "angle": arguments.column("angle", angle, count),
            "color": _UNTINTED if color is None else arguments.colors(color, count),
            "alpha": arguments.alphas(alpha, count),
        }
        flags = _add_extent(fields, scale, size, count)
        if anchor is not None:
            fields["extra"] = _pairs("anchor", anchor, count) - np.float32(0.5)
        check_blend(blend)
        slots, sources = self._locate_all(textures)
        picks = _picks(index, len(slots), count)
        if not count:
            return
        fields["slot"] = np.asarray(slots.take(picks, mode="clip"))
        if len(distinct := dict.fromkeys(sources)) == 1 or not picks.ndim:
            self._add_many(fields, flags, blend, sources[picks.flat[0]])
            return
        # Textures outside the atlas cannot share a batch, so each stretch that uses one is drawn in turn.
        numbers = {source: number for number, source in enumerate(distinct)}
        used = np.take([numbers[source] for source in sources], picks)
        for start, stop in pairwise([0, *(np.flatnonzero(np.diff(used)) + 1).tolist(), count]):
            part = {
                name: values[start:stop] if varies(name, values) else values
                for name, values in fields.items()
            }
            self._add_many(part, flags, blend, sources[picks[start]])

    def _locate_all(self, textures: Any) -> tuple[NDArray[np.uint32], list[Source | None]]:
        if not isinstance(textures, list | tuple):
            textures = [textures]
        if not textures:
            raise ValueError("the list of textures is empty; give at least one")
        try:
            known = self._slots
            return np.array([known[texture._key] for texture in textures], np.uint32), [None] * len(textures)
        except (KeyError, AttributeError):
            slots, sources = zip(*map(self._locate, textures), strict=True)
            return np.array(slots, np.uint32), list(sources)


def _pairs(name: str, values: ArrayLike, count: int) -> NDArray[np.float32]:
    return arguments.one_or_each(name, arguments.floats(name, values), count, (2,))


def _add_extent(fields: Fields, scale: ArrayLike, size: ArrayLike | None, count: int) -> int:
    """Put the scale and size into `fields`, and return the flags that say how to read them."""
    if size is None and type(scale) in (int, float):
        fields["scale_x"] = np.array(scale, np.float32)
        return 0
    scales = arguments.floats("scale", scale)
    if scales.ndim == 2:
        scales = _pairs("scale", scales, count)
    elif scales.shape == (2,) and count != 2:
        raise ValueError(f"scale has 2 values but there are {count} rows; for one pair, pass [[x, y]]")
    else:
        scales = arguments.column("scale", scales, count)
        if size is None:
            fields["scale_x"] = scales
            return 0
        scales = np.broadcast_to(scales[..., None], (*scales.shape, 2))
    scale_x, scale_y = scales[..., 0], scales[..., 1]
    if size is not None:
        sizes = _pairs("size", size, count)
        scale_x, scale_y = np.asarray(scale_x * sizes[..., 0]), np.asarray(scale_y * sizes[..., 1])
    fields["scale_x"], fields["scale_y"] = scale_x, scale_y
    return STRETCHED if size is None else STRETCHED | SIZED


def _picks(index: ArrayLike | None, choices: int, count: int) -> NDArray[np.intp]:
    if index is None:
        if choices > 1:
            raise ValueError(
                f"there are {choices} textures but no index; pass index=, with one number for each row"
            )
        return np.zeros((), np.intp)
    return arguments.one_or_each("index", arguments.indices("index", index, choices, "textures"), count, ())
