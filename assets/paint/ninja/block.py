"""The printing block: flat or graded shapes with ink outlines, and tapering brush strokes.

A path is text such as "0,0 10,5 20,0!": a smooth curve through the points, with a corner at each "!".
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

Points: TypeAlias = NDArray[np.complex128]
Path: TypeAlias = str | Points

INK = "#1a1626"
PAPER = "#f6ead0"
WHITE = "#fffaf0"
RED = "#d8382b"
WINE = "#8e1f2c"
GOLD = "#f5bd45"
BRONZE = "#c47f2a"
SKIN = "#f7d3a8"

DOTS = 4  # to a pixel while painting; the finished image has half as many
POINTED = (0.1, 0.85, 1, 0.7, 0.05)
EVEN = (1, 1)
TAPERED = (1, 0.75, 0.05)


def curve(path: Path, closed: bool = False) -> Points:
    """The points along a path."""
    if not isinstance(path, str):
        return path
    words = path.split()
    knots = np.array([complex(*map(float, word.rstrip("!").split(","))) for word in words])
    slopes = (np.roll(knots, -1) - np.roll(knots, 1)) / 2
    slopes[[word.endswith("!") for word in words]] = 0
    if not closed:
        slopes[0], slopes[-1] = knots[1] - knots[0], knots[-1] - knots[-2]
    t = np.linspace(0, 1, 16, endpoint=False)[:, None]
    start, end = knots, np.roll(knots, -1)
    spans = start + (end - start) * t * t * (3 - 2 * t)
    spans += t * (1 - t) * (slopes * (1 - t) - np.roll(slopes, -1) * t)
    return np.asarray(spans.T.ravel() if closed else np.append(spans.T[:-1], knots[-1]))


def oval(x: float, y: float, across: float, down: float | None = None) -> Points:
    """An ellipse with these radii."""
    turn = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    return np.asarray(x + across * np.cos(turn) + 1j * (y + (down or across) * np.sin(turn)))


def box(x: float, y: float, width: float, height: float) -> Points:
    """A rectangle from its top left corner."""
    return np.asarray(complex(x, y) + np.array([0, width, complex(width, height), 1j * height]))


def band(path: Path, width: float, profile: Sequence[float] = EVEN) -> Points:
    """The outline of a stroke, whose width follows `profile` from end to end."""
    spine = curve(path)
    along = np.append(0, np.abs(np.diff(spine)).cumsum())
    widths = width * np.interp(along / along[-1], np.linspace(0, 1, len(profile)), profile)
    side = 0.5j * widths * np.exp(1j * np.angle(np.gradient(spine)))
    return np.concatenate([spine + side, (spine - side)[::-1]])


class Block:
    """A picture being printed. Its origin is the middle unless `centred` is false."""

    def __init__(self, width: int, height: int, centred: bool = True) -> None:
        self._image = Image.new("RGBA", (width * DOTS, height * DOTS))
        origin = complex(width, height) / 2 * centred
        self._place: Callable[[Points], Points] = lambda points: (points + origin) * DOTS
        self._stencil: Image.Image | None = None

    @contextmanager
    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Move, turn, scale and mirror what is printed inside."""
        outer, turn = self._place, scale * np.exp(1j * np.radians(angle))
        self._place = lambda points: outer(complex(x, y) + turn * (-points.conj() if flip else points))
        yield
        self._place = outer

    def both_sides(self) -> Iterator[None]:
        """Run a loop's body twice, mirrored the second time."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    @contextmanager
    def inside(self, outline: Path) -> Iterator[None]:
        """Print only within an outline."""
        self._stencil = Image.new("L", self._image.size)
        ImageDraw.Draw(self._stencil).polygon(_pairs(self._place(curve(outline, True))), 255)
        yield
        self._stencil = None

    def fill(self, outline: Path, *colors: str, ink: float = 1.6, line: str = INK) -> None:
        """Print a shape, graded from top to bottom through `colors`, with an outline `ink` wide."""
        points = self._place(curve(outline, True))
        margin = ink * DOTS + 2
        left, top = int(points.real.min() - margin), int(points.imag.min() - margin)
        size = (int(points.real.max() + margin) - left, int(points.imag.max() + margin) - top)
        corners = _pairs(points - complex(left, top))
        if colors:
            mask = Image.new("L", size)
            ImageDraw.Draw(mask).polygon(corners, 255)
            self._press(mask, colors, left, top)
        if ink:
            mask = Image.new("L", size)
            pen = ImageDraw.Draw(mask)
            pen.line(corners + corners[:1], 255, round(ink * DOTS))
            for corner in corners:
                pen.circle(corner, ink * DOTS / 2 - 0.5, 255)
            self._press(mask, [line], left, top)

    def flat(self, outline: Path, *colors: str) -> None:
        """Print a shape with no outline."""
        self.fill(outline, *colors, ink=0)

    def stroke(self, path: Path, width: float, color: str = INK, profile: Sequence[float] = POINTED) -> None:
        """Print one stroke of a brush."""
        self.flat(band(path, width, profile), color)

    def limb(self, path: Path, width: float, *colors: str, profile: Sequence[float] = EVEN) -> None:
        """Print an outlined stroke."""
        self.fill(band(path, width, profile), *colors)

    def eye(self, x: float, y: float, radius: float, look: complex = -0.3, iris: str = GOLD) -> None:
        """Print a round, staring eye, whose pupil is off centre by `look` of the radius."""
        self.fill(oval(x, y, radius), WHITE)
        x, y = x + look.real * radius, y + look.imag * radius
        self.fill(oval(x, y, radius * 0.58), iris, ink=0.9)
        self.flat(oval(x, y, radius * 0.34), INK)
        self.flat(oval(x - radius * 0.2, y - radius * 0.22, radius * 0.14), WHITE)

    def print(self) -> Image.Image:
        """The finished image."""
        return self._image.reduce(2)

    def cut_out(self) -> Image.Image:
        """The finished image as if cut from paper, with a pale rim that stands out on any sky."""
        spread = self._image.getchannel("A").filter(ImageFilter.GaussianBlur(1.2 * DOTS))
        rim = spread.point(lambda level: min(max((level - 14) * 16, 0), 255))
        shadow = ImageChops.offset(rim.filter(ImageFilter.GaussianBlur(DOTS)), DOTS, 2 * DOTS)
        image = Image.new("RGBA", rim.size, INK)
        image.putalpha(shadow.point(lambda level: level // 3))
        paper = Image.new("RGBA", rim.size, PAPER)
        paper.putalpha(rim)
        image.alpha_composite(paper)
        image.alpha_composite(self._image)
        return image.reduce(2)

    def _press(self, mask: Image.Image, colors: Sequence[str], left: int, top: int) -> None:
        keys = np.array([ImageColor.getcolor(color, "RGBA") for color in colors])
        rows = np.linspace(0, len(keys) - 1, mask.height)
        column = np.stack([np.interp(rows, range(len(keys)), channel) for channel in keys.T], axis=1)
        layer = Image.fromarray(column.round().astype(np.uint8)[:, None])
        layer = layer.resize(mask.size, Image.Resampling.NEAREST)
        if self._stencil is not None:
            mask = ImageChops.multiply(
                mask, self._stencil.crop((left, top, left + mask.width, top + mask.height))
            )
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self._image.alpha_composite(layer, (left, top))


def frames(side: int, paint: Callable[[Block, float], None], moments: Iterable[float]) -> Image.Image:
    """A row of square cut-outs, one for each moment."""
    cells = []
    for moment in moments:
        block = Block(side, side)
        paint(block, moment)
        cells.append(np.asarray(block.cut_out()))
    return Image.fromarray(np.hstack(cells))


def _pairs(points: Points) -> list[tuple[float, float]]:
    return list(zip(points.real.tolist(), points.imag.tolist(), strict=True))
