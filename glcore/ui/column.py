"""Where a menu's rows are, and which of them show."""

from typing import NamedTuple

from glcore.geometry.rect import Rect


class Column(NamedTuple):
    """`shown` of `total` rows, from number `first`, filling `area` inside `panel`."""

    panel: Rect
    area: Rect
    total: int
    first: int
    shown: int

    @property
    def scrolls(self) -> bool:
        return self.shown < self.total

    @property
    def visible(self) -> range:
        return range(self.first, self.first + self.shown)

    @property
    def gutter(self) -> Rect:
        """The margin to the right of the rows, where the scroll bar runs."""
        return Rect(self.area.right, self.area.y, self.panel.right - self.area.right, self.area.height)

    @property
    def thumb(self) -> Rect:
        gutter = self.gutter
        length = max(gutter.height * self.shown / self.total, min(2 * gutter.width, gutter.height))
        top = gutter.y + (gutter.height - length) * self.first / (self.total - self.shown)
        width = max(round(gutter.width / 3), 1)
        return Rect(round(gutter.center.x - width / 2), round(top), width, round(length))

    def row(self, index: int) -> Rect:
        height = self.area.height / max(self.shown, 1)
        return Rect(self.area.x, self.area.y + (index - self.first) * height, self.area.width, height)

    def row_at(self, x: float, y: float) -> int | None:
        if not self.area.contains((x, y)):
            return None
        return self.first + min(int((y - self.area.y) * self.shown / self.area.height), self.shown - 1)

    def first_with_thumb_at(self, y: float) -> int:
        gutter, length = self.gutter, self.thumb.height
        return round((y - gutter.y - length / 2) / max(gutter.height - length, 1) * (self.total - self.shown))
