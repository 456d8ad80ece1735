"""The canvas. Each call checks its arguments, and hands them to one function in `draw/` or `blocks`."""

import os
import weakref
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, Literal, Self

from numpy.typing import ArrayLike

from glcore.base import arguments, arrays
from glcore.base import color as colors
from glcore.base.blends import Blend, check_blend
from glcore.base.color import Color
from glcore.base.errors import GlcoreError
from glcore.draw import bulk, meshes, panels, shapes
from glcore.draw.commands import Clear, Replay
from glcore.draw.draw_list import DrawList
from glcore.draw.fills import Filler
from glcore.draw.gradients import Gradient
from glcore.geometry.affine import EVERYWHERE, NOWHERE, Box, Matrix
from glcore.geometry.path import Path, arc_path
from glcore.geometry.pen import Pen
from glcore.gpu.device import Device
from glcore.gpu.loader import Driver
from glcore.images.pixels import Pixels, check_size, png_bytes, save_image, unpremultiply
from glcore.images.sources import straight_pixels
from glcore.images.texture import Texture, check_texture
from glcore.render import blocks, layers
from glcore.render.picture import MAX_NESTING, Picture
from glcore.render.renderer import Renderer
from glcore.render.shader import Shader
from glcore.render.stats import Stats
from glcore.text.spans import RichText
from glcore.text.typeface import Typeface

_WHITE = 0xFFFFFFFF
_ZERO = 0


class Canvas:
    """Something to draw on: what `offscreen` returns, and what a game's `draw` is given.

    Coordinates are logical pixels from the top left. Calls are batched, and drawn in call order.
    """

    # With a `__dict__`, Python 3.12 and later would look up a compiled method afresh on every call.
    __slots__ = ("__weakref__", "_filler", "_renderer", "_typesetter", "attachments", "drawing")

    def __init__(self, device: Device, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        self._renderer = Renderer(device, size, pixel_size, partial(blocks.paint, weakref.ref(self)))
        self.drawing = self._renderer.frame  # the list that calls write to now
        self._filler, self._typesetter = Filler(), self._renderer.typesetter
        # For objects that keep pictures of themselves: an entry goes with its owner, or with the canvas.
        self.attachments: weakref.WeakKeyDictionary[object, Any] = weakref.WeakKeyDictionary()
        weakref.finalize(self, device.abandon).atexit = False

    # The frame

    @property
    def size(self) -> tuple[int, int]:
        """The logical width and height of the canvas or, inside `target`, of the texture."""
        return self.drawing.scope.size

    @property
    def pixel_size(self) -> tuple[int, int]:
        """The width and height in device pixels: the size of what `read` returns."""
        return self._renderer.executor.surface.size

    @property
    def driver(self) -> Driver:
        """The `api`, `renderer`, `version` and `max_texture_size` in use."""
        return self._renderer.device.driver

    def clear(self, color: Color = "black") -> None:
        """Set every pixel inside the clip, whatever the matrix. `"transparent"` empties them."""
        premultiplied = colors.fractions(color)
        if self.drawing.commands and not self.drawing.is_recording and self._renderer.hosting is None:
            self._renderer.submit()  # A loop that never calls `finish` must not pile up frames.
        self.drawing.add(Clear(self.drawing.scope, premultiplied))

    def finish(self) -> Stats:
        """End the frame, wait for the GPU, and return the work done since the last `finish`."""
        stats = self._renderer.end_frame(True)
        self.check_balanced()
        return stats

    def read(self, texture: Texture | None = None) -> Pixels:
        """The canvas, or a texture, as (height, width, 4) uint8 device pixels, with straight alpha."""
        if texture is None:
            return unpremultiply(self._renderer.read())
        return straight_pixels(self._renderer.resolve(texture))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the canvas to an image file, in the format that its ending names."""
        save_image(self.read(), path)

    def resize(self, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        """Change the logical and device sizes, between frames. A new device size empties the canvas."""
        if (size, pixel_size) != (self.size, self.pixel_size):
            self._renderer.resize(canvas_size(*size), canvas_size(*pixel_size))

    def close(self) -> None:
        """Free all that the canvas holds. Leaving a `with` block does this."""
        self._renderer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _repr_png_(self) -> bytes | None:
        """What a notebook shows."""
        return None if self._renderer.device.closed else png_bytes(self.read())

    # The matrix

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """The current matrix, (a, b, c, d, tx, ty), where x' = a*x + c*y + tx and y' = b*x + d*y + ty."""
        return self.drawing.stack.matrix.numbers()

    @property
    def visible(self) -> Box:
        """(left, top, right, bottom) around all that can show, in the current coordinates: for culling."""
        if self.drawing.is_recording:
            return EVERYWHERE
        inverse = self.drawing.view.times(self.drawing.stack.matrix).inverse()
        return inverse.bounds(self.drawing.scope.clip) if inverse else NOWHERE

    def push(self) -> AbstractContextManager[None]:
        """Save the matrix, until `pop` or the end of `with gfx.push():`."""
        self.drawing.stack.push()
        return self.drawing.stack

    def pop(self) -> None:
        """Go back to the matrix that the last `push` saved."""
        self.drawing.stack.pop()

    def check_balanced(self) -> None:
        """Raise if a layer is open or a `push` has had no `pop`, and end it so the canvas stays usable."""
        try:
            if self._renderer.blocks:
                layers.end_left_open(self._renderer.blocks, 0)
        finally:
            self.drawing.stack.check_balanced()

    def translate(self, x: float, y: float) -> None:
        """Move the origin."""
        self.drawing.stack.change().translate(_number("x", x), _number("y", y))

    def rotate(self, angle: float) -> None:
        """Turn about the origin, in degrees clockwise."""
        self.drawing.stack.change().rotate(_number("angle", angle))

    def scale(self, x: float, y: float | None = None) -> None:
        """Enlarge about the origin: by `x` both ways, unless `y` is given. Negative flips."""
        across = _number("x", x)
        self.drawing.stack.change().scale(across, across if y is None else _number("y", y))

    def transform(self, a: float, b: float, c: float, d: float, tx: float, ty: float) -> None:
        """Apply any matrix, such as a shear, in the form that `matrix` has."""
        self.drawing.stack.change().transform(
            _number("a", a),
            _number("b", b),
            _number("c", c),
            _number("d", d),
            _number("tx", tx),
            _number("ty", ty),
        )

    # Sprites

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
        flash: float = 0,
        data: float = 0,
    ) -> None:
        """Draw a texture, tinted by `color` and turned clockwise by `angle` degrees about (x, y).

        It is centred there unless `anchor`, in fractions of its size, says otherwise. `size` replaces the
        texture's own, and then `scale`, which may be a pair, applies. Negative flips. `flash`, from 0 to 1,
        fades it towards white, and `data` is what `sprite_data()` gives a shader.
        """
        if not isinstance(texture, Texture):
            check_texture(texture)
        if type(scale) is float:
            across = down = float(scale)
        else:
            across, down = arguments.factors("scale", scale)
        if size is not None:
            width, height = arguments.pair("size", size)
            across, down = across * width, down * height
        anchor_x = anchor_y = 0.5
        if anchor is not None:
            anchor_x, anchor_y = arguments.pair("anchor", anchor)
        # Converting two arguments that are seldom given would add a tenth to every sprite's cost.
        whiteness = number = 0.0
        if flash is not _ZERO or data is not _ZERO:
            whiteness, number = _number("flash", flash), _number("data", data)
        self.drawing.add_sprite(
            texture, _number("x", x), _number("y", y), _number("angle", angle),
            across, down, size is not None, anchor_x, anchor_y, _tint(color), _opacity(alpha), blend,
        )  # fmt: skip
        if whiteness or number:
            self.drawing.mark_sprite(whiteness, number)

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
        flash: ArrayLike = 0,
        data: ArrayLike = 0,
    ) -> None:
        """Draw a sprite at each row of `xy`, in order, for the price of a few array copies.

        Every other argument but `blend` is one value or one for each row. A tuple as `scale` is one (x, y)
        pair, and a flat list or array has one for each sprite. With a list of textures, `index` picks one.
        """
        bulk.add_sprites(
            self.drawing, textures, index, xy, angle, scale, size, anchor, color, alpha, blend, flash, data
        )
        if self.drawing.has_borrowed:
            self._renderer.submit()

    def nine_slice(
        self,
        texture: Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        border: int | Sequence[int],
        *,
        scale: float = 1.0,
        color: Color | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Stretch a texture over a rectangle, but keep its corners as they are.

        `border` is in texels: one number, or (left, top, right, bottom). `scale` enlarges it on screen.
        """
        panels.add_nine_slice(
            self.drawing, check_texture(texture), _box(x, y, width, height), border,
            _length("scale", scale), _tint(color), _opacity(alpha), blend,
        )  # fmt: skip

    def tiled(
        self,
        texture: Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        offset: Sequence[float] = (0.0, 0.0),
        scale: float = 1.0,
        color: Color | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Repeat a texture or region over a rectangle. `offset` moves the pattern right and down."""
        panels.add_tiled(
            self.drawing, check_texture(texture), _box(x, y, width, height), offset,
            _number("scale", scale), _tint(color), _opacity(alpha), blend,
        )  # fmt: skip

    # Shapes

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Color | Gradient,
        *,
        radius: float = 0.0,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A rectangle from its top left corner. `radius` rounds it; `stroke` outlines it, growing inward."""
        shapes.add_rect(
            self.drawing, _number("x", x), _number("y", y), _number("width", width),
            _number("height", height), _length("radius", radius), _length("stroke", stroke),
            _paint(self.drawing, color), _opacity(alpha), blend,
        )  # fmt: skip

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color | Gradient,
        *,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A disc or, with `stroke`, a ring that grows inward."""
        shapes.add_circle(
            self.drawing, _number("x", x), _number("y", y), _length("radius", radius),
            _length("stroke", stroke), _paint(self.drawing, color), _opacity(alpha), blend,
        )  # fmt: skip

    def circles(
        self,
        xy: ArrayLike,
        radius: ArrayLike,
        color: Color | Sequence[Color],
        *,
        stroke: float = 0.0,
        alpha: ArrayLike = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A circle at each row of `xy`. `radius`, `color` and `alpha` are one value or one for each."""
        bulk.add_circles(self.drawing, xy, radius, _length("stroke", stroke), color, alpha, blend)
        if self.drawing.has_borrowed:
            self._renderer.submit()

    def ellipse(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        color: Color | Gradient,
        *,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """An ellipse around (x, y) or, with `stroke`, its rim, which grows inward."""
        shapes.add_ellipse(
            self.drawing, _number("x", x), _number("y", y), _length("radius_x", radius_x),
            _length("radius_y", radius_y), _length("stroke", stroke), _paint(self.drawing, color),
            _opacity(alpha), blend,
        )  # fmt: skip

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        start: float,
        end: float,
        color: Color | Gradient,
        *,
        stroke: float = 0.0,
        cap: Literal["butt", "round", "square"] | str = "butt",
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A sector, clockwise from `start` to `end` degrees from the right; with `stroke`, part of a ring."""
        x, y, reach = _number("x", x), _number("y", y), _length("radius", radius)
        width, first = min(_length("stroke", stroke), reach), self.drawing.quads.count
        path = arc_path(x, y, reach - width / 2.0, _number("start", start), _number("end", end), width == 0.0)
        self.path(path, color, stroke=width, cap=cap, alpha=alpha, blend=blend)
        self.drawing.keep_together(first, x, y)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: Color | Gradient,
        *,
        stroke: float = 1.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A straight line, `stroke` wide, with its ends cut square."""
        shapes.add_line(
            self.drawing, _number("x1", x1), _number("y1", y1), _number("x2", x2), _number("y2", y2),
            _length("stroke", stroke), _paint(self.drawing, color), _opacity(alpha), blend,
        )  # fmt: skip

    def polyline(
        self,
        points: ArrayLike,
        color: Color | Gradient,
        *,
        stroke: float = 1.0,
        closed: bool = False,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Joined lines with mitred corners, evenly tinted where they overlap. A NaN point leaves a gap."""
        line, pen = arrays.points("points", points), Pen(_length("stroke", stroke))
        paint = _paint(self.drawing, color)
        self._filler.add(line, pen, bool(closed), False, paint, _opacity(alpha), blend, self.drawing)

    def polygon(
        self,
        points: ArrayLike,
        color: Color | Gradient,
        *,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A filled polygon, which may be concave or cross itself or, with `stroke`, a line along its edge."""
        corners, width = arrays.points("points", points), _length("stroke", stroke)
        pen, paint = Pen(width) if width else None, _paint(self.drawing, color)
        self._filler.add(corners, pen, True, False, paint, _opacity(alpha), blend, self.drawing)

    def path(
        self,
        path: Path,
        color: Color | Gradient,
        *,
        stroke: float = 0.0,
        join: Literal["miter", "round", "bevel"] | str = "miter",
        cap: Literal["butt", "round", "square"] | str = "butt",
        dash: Sequence[float] | None = None,
        dash_offset: float = 0.0,
        rule: Literal["nonzero", "evenodd"] | str = "nonzero",
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Fill a path by `rule` or, with `stroke`, draw a line along it. `dash` is (on, off) lengths."""
        if not isinstance(path, Path):
            raise TypeError(f"{path!r} is not a path; build a glcore.Path, or use Path.from_svg(text)")
        if not path.steps:
            raise ValueError("the path is empty; give it a move_to and a line or a curve")
        if not isinstance(rule, str) or rule not in ("nonzero", "evenodd"):
            raise ValueError(f'rule is {rule!r}; use "nonzero" or "evenodd"')
        width = _length("stroke", stroke)
        pen = Pen(width)
        pen.style(join, cap, dash, dash_offset)
        self._filler.add(
            path, pen if width else None, False, not width and rule == "evenodd",
            _paint(self.drawing, color), _opacity(alpha), blend, self.drawing,
        )  # fmt: skip

    # Meshes

    def ribbon(
        self,
        points: ArrayLike,
        width: ArrayLike,
        color: Color | Sequence[Color],
        *,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A smooth-edged strip along a path. `width` and `color` are one value or one for each point."""
        meshes.add_ribbon(self.drawing, points, width, color, _opacity(alpha), blend)

    def strip(
        self,
        xy: ArrayLike,
        color: Color | Sequence[Color],
        *,
        uv: ArrayLike | None = None,
        texture: Texture | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A GL_TRIANGLE_STRIP. `color` is one or one a vertex; `uv` runs from 0 to 1 across `texture`."""
        meshes.add_strip(self.drawing, xy, color, uv, texture, _opacity(alpha), blend)

    def triangles(
        self,
        xy: ArrayLike,
        color: Color | Sequence[Color],
        *,
        indices: ArrayLike | None = None,
        uv: ArrayLike | None = None,
        texture: Texture | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A triangle for each three vertices, or for each three `indices`. The rest is as for `strip`."""
        meshes.add_triangles(self.drawing, xy, indices, color, uv, texture, _opacity(alpha), blend)

    # Text

    def text(
        self,
        string: RichText,
        x: float,
        y: float,
        color: Color = "white",
        *,
        size: float = 16.0,
        font: Typeface | None = None,
        anchor: Sequence[float] | None = None,
        wrap: float | None = None,
        align: Literal["start", "left", "center", "right"] | str = "start",
        outline: Color | float | tuple[Color, float] | None = None,
        reveal: float | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Draw a string, or a list of strings, spans and textures, with its top left or `anchor` at (x, y).

        `wrap` is the widest that a line may be. `align` lines them up within the box, which for centred or
        right-aligned text is then `wrap` wide. `outline` is a colour, a width, or a pair of both. `reveal`
        shows only so many characters, each in its final place.
        """
        anchor_x = anchor_y = 0.0
        if anchor is not None:
            anchor_x, anchor_y = arguments.pair("anchor", anchor)
        left, top = self.drawing.stack.snap(_number("x", x), _number("y", y), 0.0, 0.0, 0.0, 0.0, 0.0)
        first = self.drawing.quads.count
        self._typesetter.add(
            self.drawing, string, left, top, colors.packed(color), _length("size", size), font,
            anchor_x, anchor_y, wrap, align, outline, reveal, _opacity(alpha), blend, True,
        )  # fmt: skip
        self.drawing.keep_together(first, left, top)

    def measure(
        self, string: RichText, *, size: float = 16, font: Typeface | None = None, wrap: float | None = None
    ) -> tuple[float, float]:
        """The width and height of the box that `text` would fill."""
        return self._typesetter.measure(font, string, size, wrap)

    # Blocks and pictures

    def clip(self, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
        """Confine drawing, and `clear`, to a rectangle under the current matrix. Clips nest."""
        return blocks.clip(
            self, _number("x", x), _number("y", y), _length("width", width), _length("height", height)
        )

    def layer(
        self,
        alpha: float = 1.0,
        blend: Blend = "alpha",
        mask: Callable[["Canvas"], object] | None = None,
        effects: Sequence[Shader] = (),
    ) -> AbstractContextManager[None]:
        """Draw the block apart, and then lay it on once, so that overlaps within it do not show through.

        `effects` are applied to it in turn. `mask(gfx)` draws where it shows. The matrix carries on.
        """
        return layers.layer(self, _opacity(alpha), blend, mask, effects)

    def y_sorted(self) -> AbstractContextManager[None]:
        """Draw the block's calls, and the rows of its arrays, in order of their y. Ties keep call order."""
        return layers.SortedBlock(self)

    def snapped(self, on: bool = True) -> AbstractContextManager[None]:
        """Round where sprites, rectangles, circles and text stand to whole units, as they are now."""
        return blocks.snapped(self.drawing.stack, on)

    def raw(self) -> AbstractContextManager[Any]:
        """A moderngl context for your own GL calls. Its screen is the frame so far, the usual way up."""
        return blocks.raw(self)

    def shader(self, shader: Shader, /, **uniforms: Any) -> AbstractContextManager[None]:
        """Pass every fragment drawn in the block through `shader`, in place of any outer one.

        A uniform takes numbers, a colour string (for a vec3 or vec4) or a Texture (for a sampler2D).
        """
        return blocks.shader(self, shader, uniforms)

    def target(self, texture: Texture) -> AbstractContextManager[None]:
        """Draw into a texture, with a fresh matrix and clip. From then on it belongs to this canvas."""
        return blocks.target(self, texture)

    def record(self) -> AbstractContextManager[Picture]:
        """Keep what the block draws on the GPU as a picture, instead of drawing it.

        It starts with a fresh matrix, and no clip or shader.
        """
        return blocks.record(self)

    def draw_picture(self, picture: Picture, *, alpha: float = 1.0, blend: Blend = "alpha") -> None:
        """Draw a picture under the current matrix, at no cost per sprite.

        `alpha` fades each of its parts, and `blend` applies to those that were recorded as "alpha" or "add".
        """
        if not isinstance(picture, Picture):
            raise TypeError(f"{picture!r} is not a picture; make one with `with gfx.record() as picture:`")
        if picture._owner is not self._renderer:
            raise GlcoreError("this picture belongs to another canvas; record it again on this one")
        if picture._stored is None:
            raise GlcoreError("this picture is not finished; draw it after its `with gfx.record()` block")
        drawing, matrix = self.drawing, Matrix().times(self.drawing.stack.matrix)
        if picture._stored.layer_depth:
            layers.check_depth(drawing.scope.layer, picture._stored.layer_depth)
        if drawing.is_recording and picture._stored.nesting >= MAX_NESTING:
            raise GlcoreError(
                f"pictures nest at most {MAX_NESTING} deep; to keep adding to a drawing, use gfx.target"
            )
        check_blend(blend)
        drawing.refuse_feedback(picture._stored.sources)
        drawing.add(Replay(drawing.scope, picture, matrix, _opacity(alpha), blend))
        drawing.keep_together(drawing.quads.count - 1, 0.0, 0.0)


def canvas_size(width: int, height: int) -> tuple[int, int]:
    """A checked width and height."""
    size = arguments.whole_number("width", width), arguments.whole_number("height", height)
    check_size(*size, name="the canvas")
    return size


# These pass a good float without calling into another module, which would be a third of a sprite's cost.


def _number(name: str, value: Any) -> float:
    return value if type(value) is float else arguments.number(name, value)


def _length(name: str, value: Any) -> float:
    checked = _number(name, value)
    return checked if checked >= 0.0 else arguments.length(name, value)


def _box(x: Any, y: Any, width: Any, height: Any) -> Box:
    return _number("x", x), _number("y", y), _number("width", width), _number("height", height)


def _tint(color: Any) -> int:
    return _WHITE if color is None else colors.packed(color)


def _paint(drawing: DrawList, color: Any) -> int:
    return drawing.add_gradient(color.rows) if type(color) is Gradient else colors.packed(color)


def _opacity(value: Any) -> float:
    checked = _number("alpha", value)
    return checked if 0.0 <= checked <= 1.0 else arguments.opacity(value)
