"""An axis-aligned rectangle."""

from typing import NamedTuple

from glcore.geometry.vec2 import Point, Vec2


class Rect(NamedTuple):
    """An immutable rectangle, placed by its top left corner. It unpacks: `gfx.rect(*rect, "red")`."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def from_center(x: float, y: float, width: float, height: float) -> "Rect":
        """The rectangle centred on (x, y), as a sprite is."""
        return Rect(x - width / 2, y - height / 2, width, height)

    @property
    def left(self) -> float:
        """The x of the left edge."""
        return self.x

    @property
    def top(self) -> float:
        """The y of the top edge."""
        return self.y

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.height

    @property
    def center(self) -> Vec2:
        """The middle."""
        return Vec2(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def size(self) -> Vec2:
        """The width and height."""
        return Vec2(self.width, self.height)

    @property
    def corners(self) -> tuple[Vec2, Vec2, Vec2, Vec2]:
        """The corners, clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return Vec2(left, top), Vec2(right, top), Vec2(right, bottom), Vec2(left, bottom)

    def contains(self, point: "Point | Rect") -> bool:
        """Whether a point, or all of a Rect, is inside.

        A point on the right or bottom edge is outside, so that neighbours share none.
        """
        if isinstance(point, Rect):
            fits_across = self.x <= point.x and point.right <= self.right
            return bool(fits_across and self.y <= point.y and point.bottom <= self.bottom)
        x, y = point
        return bool(self.x <= x < self.right and self.y <= y < self.bottom)

    def __contains__(self, point: "Point | Rect") -> bool:  # type: ignore[override]
        return self.contains(point)

    def overlaps(self, other: "Rect") -> bool:
        """Whether the two overlap. Touching is not overlapping."""
        x, y, width, height = other
        return bool(self.x < x + width and x < self.right and self.y < y + height and y < self.bottom)

    def intersection(self, other: "Rect") -> "Rect | None":
        """The part that both cover, or None."""
        if not self.overlaps(other):
            return None
        x, y, width, height = other
        left, top = max(self.x, x), max(self.y, y)
        return Rect(left, top, min(self.right, x + width) - left, min(self.bottom, y + height) - top)

    def union(self, other: "Rect") -> "Rect":
        """The smallest rectangle that covers both."""
        x, y, width, height = other
        left, top = min(self.x, x), min(self.y, y)
        return Rect(left, top, max(self.right, x + width) - left, max(self.bottom, y + height) - top)

    def moved(self, dx: float, dy: float) -> "Rect":
        """The same rectangle, shifted."""
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inflated(self, margin: float) -> "Rect":
        """Grown by `margin` on every side. A negative margin shrinks it, at most to its middle."""
        return Rect.from_center(*self.center, *(max(side + 2 * margin, 0) for side in self.size))

    def clamp(self, point: Point) -> Vec2:
        """The nearest point that is in the rectangle or on its edge."""
        if isinstance(point, Rect):
            raise TypeError(f"clamp takes a point, not {point}; for a rectangle, use rect.moved_into(area)")
        x, y = point
        return Vec2(min(max(x, self.x), self.right), min(max(y, self.y), self.bottom))

    def moved_into(self, area: "Rect") -> "Rect":
        """Shifted as little as will put it inside `area`. Where it cannot fit, it is centred."""
        x, y, width, height = area
        left, top = _confined(self.x, self.width, x, width), _confined(self.y, self.height, y, height)
        return Rect(left, top, self.width, self.height)


def _confined(start: float, length: float, lowest: float, room: float) -> float:
    spare = room - length
    return lowest + spare / 2 if spare < 0 else min(max(start, lowest), lowest + spare)
