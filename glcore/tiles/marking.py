"""Paints a map's solids onto its marks."""

from collections import defaultdict
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.collide.overlap import overlap
from glcore.geometry import figure
from glcore.geometry.affine import Box
from glcore.geometry.figure import Figure
from glcore.tiles.cells import Span
from glcore.tiles.mark_bits import FULL, HAIR, MARGIN_CELLS, SHAPED
from glcore.tiles.marks import Marks
from glcore.tiles.solids import Solids, SolidTiles, reach_of

MarkArray: TypeAlias = NDArray[np.uint8]

_BAND_CELLS = 1 << 18  # Tiles are looked up this many at a time, so that a large map needs little memory.
_SMALL_FOOTPRINT_CELLS = 16


class Marker:
    """Keeps the marks of one map."""

    def __init__(self, solids: Solids, span: Span, cell_size: tuple[int, int]) -> None:
        self.marks, self._solids = Marks(solids, span, cell_size), solids
        self._footprints: dict[SolidTiles, _Footprints] = {}
        self._paint((0, 0, self.marks.columns, self.marks.rows))

    def repaint(self, area: Box) -> None:
        """Take in a change."""
        if span := _span_over(self.marks, area, (0, 0, self.marks.columns, self.marks.rows)):
            cells = self.marks.grid[span[1] : span[3], span[0] : span[2]]
            before = cells.copy()
            self._paint(span)
            # A coin that is taken, or a lift that moves, must not make every flow start again.
            self.marks.version += bool(((cells ^ before) | cells & SHAPED).any())

    def _paint(self, span: Span) -> None:
        marks, (left, top, right, bottom) = self.marks, span
        marks.forget(*span)
        first_column, first_row = marks.span[0] - MARGIN_CELLS, marks.span[1] - MARGIN_CELLS
        rows = max(_BAND_CELLS // (right - left), 1)
        for layer in self._solids.tiles:
            if layer not in self._footprints or self._footprints[layer].count != len(layer.parts):
                self._footprints[layer] = _Footprints(layer)
            for row in range(top, bottom, rows):
                band = marks.grid[row : min(row + rows, bottom), left:right]
                self._footprints[layer].stamp(band, first_column + left, first_row + row)
        cell, corner = (marks.width, marks.height), (marks.left, marks.top)
        area = _box_of(span, corner, cell, -2 * HAIR)
        for objects in self._solids.objects:
            for part in objects.obstacles_in(*area):
                outline = part.outline
                under = _span_over(marks, (outline.left, outline.top, outline.right, outline.bottom), span)
                if under and not part.is_one_way:
                    _stamp(marks.grid, under, outline, corner, cell)


class _Footprints:
    """The marks that each solid tile of a layer leaves, on its own cell and on others that it reaches.

    Small footprints are many, so they are laid all at once, from a table for each neighbouring cell. Large
    ones would need too many tables, and are laid one at a time.
    """

    def __init__(self, solid: SolidTiles) -> None:
        self.count, self._cells = len(solid.parts), solid.layer.cells
        gids = sorted(gid for gid, (_, is_one_way) in solid.parts.items() if not is_one_way)
        self._gids = np.array(gids, np.uint32)
        self._tables: dict[tuple[int, int], MarkArray] = defaultdict(
            lambda: np.zeros(len(gids) + 1, np.uint8)
        )
        self._large: dict[int, tuple[int, int, MarkArray]] = {}
        for number, gid in enumerate(gids):
            left, top, marks = _footprint(solid.parts[gid][0], solid.offset, solid.layer.cell_size)
            if np.count_nonzero(marks) > _SMALL_FOOTPRINT_CELLS:
                self._large[gid] = left, top, marks
                continue
            for row, column in np.argwhere(marks).tolist():
                self._tables[left + column, top + row][number] = marks[row, column]

    def stamp(self, target: MarkArray, left: int, top: int) -> None:
        """Mark the part of a grid that starts at a cell of the map."""
        rows, columns = target.shape
        for (across, down), table in self._tables.items():
            gids = self._cells.dense((left - across, top - down, left - across + columns, top - down + rows))
            numbers = self._gids.searchsorted(gids)
            target |= table.take(numbers) * (self._gids.take(numbers, mode="clip") == gids)
        for gid, (across, down, marks) in self._large.items():
            (height, width), first_x, first_y = marks.shape, left - across, top - down
            span = first_x - width + 1, first_y - height + 1, first_x + columns, first_y + rows
            xs, ys, gids = self._cells.gather(span)
            for x, y in np.column_stack([xs - first_x, ys - first_y])[gids == gid].tolist():
                part = marks[max(-y, 0) : rows - y, max(-x, 0) : columns - x]
                target[max(y, 0) : y + height, max(x, 0) : x + width] |= part


def _footprint(
    outlines: list[Figure], offset: tuple[float, float], cell: tuple[int, int]
) -> tuple[int, int, MarkArray]:
    """A tile's marks, and the column and row at which they start, counted from its own cell."""
    (width, height), (x, y), reach = cell, offset, reach_of(outlines)
    left, top = int((x + reach[0]) // width) - 1, int((y + reach[1]) // height) - 1
    columns, rows = int((x + reach[2]) // width) + 2 - left, int((y + reach[3]) // height) + 2 - top
    marks = np.zeros((rows, columns), np.uint8)
    for outline in outlines:
        _stamp(marks, (0, 0, columns, rows), outline, (left * width - x, top * height - y), cell)
    return left, top, marks


def _stamp(
    grid: MarkArray,
    span: Span,
    outline: Figure,
    corner: tuple[float, float],
    cell: tuple[float, float],
) -> None:
    """Mark the cells under a figure. Halving the span passes quickly over what it misses or wholly covers."""
    # A line along the border between cells is inside neither, and must mark both.
    is_thin = outline.left == outline.right or outline.top == outline.bottom
    area = figure.box(*_box_of(span, corner, cell, -HAIR / 2 if is_thin else HAIR))
    if not overlap(outline, area):
        return
    left, top, right, bottom = span
    if outline.is_convex and all(map(outline.holds, area.xs, area.ys)):
        grid[top:bottom, left:right] |= FULL
    elif right - left == bottom - top == 1:
        grid[top, left] |= SHAPED
    elif right - left > bottom - top:
        _stamp(grid, (left, top, (left + right) // 2, bottom), outline, corner, cell)
        _stamp(grid, ((left + right) // 2, top, right, bottom), outline, corner, cell)
    else:
        _stamp(grid, (left, top, right, (top + bottom) // 2), outline, corner, cell)
        _stamp(grid, (left, (top + bottom) // 2, right, bottom), outline, corner, cell)


def _box_of(span: Span, corner: tuple[float, float], cell: tuple[float, float], inset: float) -> Box:
    (x, y), (width, height) = corner, cell
    left, top, right, bottom = span
    return (
        x + left * width + inset,
        y + top * height + inset,
        x + right * width - inset,
        y + bottom * height - inset,
    )


def _span_over(marks: Marks, area: Box, within: Span) -> Span | None:
    """The cells that touch an area, if any."""
    left, top = max(marks.column_of(area[0] - HAIR), within[0]), max(marks.row_of(area[1] - HAIR), within[1])
    right = min(marks.column_of(area[2] + HAIR) + 1, within[2])
    bottom = min(marks.row_of(area[3] + HAIR) + 1, within[3])
    return (left, top, right, bottom) if left < right and top < bottom else None
