"""Holds back what a `y_sorted` block draws, and lets it go in order."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.draw.buffer import Buffer
from glcore.draw.commands import Batch, Command, Deferred
from glcore.draw.draw_list import DrawList
from glcore.geometry.affine import Matrix
from glcore.gpu.records import QUAD, ROW_SHIFT

_RECORD = np.dtype(f"V{QUAD.itemsize}")
_DIGITS = 6  # Keys are rounded to these decimals, so that a matrix and its inverse cannot break a tie.


class Sorter:
    """Stands in for a draw list's `quads` and `commands`. A command or a deferred call takes up a record too.

    A record's key is its y in the coordinates in which the block began, unless it is in a group.
    """

    def __init__(self) -> None:
        self.quads = Buffer(QUAD)
        self.commands: list[Command] = []

    def begin(self, drawing: DrawList) -> None:
        """Start on a block."""
        self.quads.cut_to(0)
        self.commands.clear()
        self.layer = drawing.scope.layer
        self._groups: list[tuple[int, int, float, float, int]] = []
        self._followers: list[tuple[int, int, int]] = []
        self._row, self._start = drawing.matrix_row(), Matrix().times(drawing.stack.matrix)

    def group(self, first: int, x: float, y: float, row: int) -> None:
        """Keep the records from `first` on together, as if they stood at a point under a row's matrix."""
        self._groups.append((first, self.quads.count, x, y, row))

    def follow(self, first: int, leader: int) -> None:
        """Keep the records from `first` on together, where one of them stands."""
        self._followers.append((first, self.quads.count, min(leader, self.quads.count - 1)))

    def lowest(self, points: NDArray[Any], matrix: Matrix) -> list[float]:
        """Of some points under a matrix, the one with the greatest y in the block's coordinates."""
        place = (self._start.inverse() or Matrix()).times(matrix)
        with np.errstate(all="ignore"):
            ys = points @ (place.b, place.d)
        return [float(number) for number in points[np.where(np.isfinite(ys), ys, -np.inf).argmax()]]

    def release(self, drawing: DrawList) -> None:
        """Add everything to the list, which is no longer diverted here."""
        if not self.quads.count:
            return
        records = np.frombuffer(self.quads.part(0, self.quads.count), QUAD)
        x, y, rows = self._footings(records)
        keys = self._placed(x, y, rows, drawing.table) if np.count_nonzero(rows != self._row) else y
        order, start = keys.argsort(kind="stable"), drawing.quads.count
        ordered, scope = records.view(_RECORD).take(order).data.cast("B"), drawing.scope
        owners, numbers = self._owners()
        changes = np.diff(numbers[order]).nonzero()[0].tolist() if len(owners) > 1 else []
        for first, end in pairwise([0, *(change + 1 for change in changes), len(order)]):
            command, call = owners[numbers[order[first]]]
            drawing.set_scope(command.scope)
            if not isinstance(command, Batch):
                drawing.add(command)
                continue
            drawing.resume(command)
            if call is None:
                drawing.quads.extend(ordered[first * QUAD.itemsize : end * QUAD.itemsize])
            else:
                drawing.add_deferred(call)
        drawing.set_scope(scope)
        if drawing.sorter is not None:  # This block is in a layer, which sorts by the first thing in it.
            top = order[0]
            drawing.sorter.group(start, x[top], y[top], rows[top])
        self.commands.clear()

    def _footings(self, records: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """Where each record stands: its x and y, and the row of the matrix that they are under."""
        (x, y), rows = records["xy"].T.copy(), records["state"] >> ROW_SHIFT
        for first, end, group_x, group_y, row in self._groups:
            x[first:end], y[first:end], rows[first:end] = group_x, group_y, row
        for first, end, leader in self._followers:
            x[first:end], y[first:end], rows[first:end] = x[leader], y[leader], rows[leader]
        return x, y, rows

    def _placed(self, x: NDArray[Any], y: NDArray[Any], rows: NDArray[Any], table: Buffer) -> NDArray[Any]:
        """The y of points under their own matrices, in the block's coordinates."""
        matrices = np.frombuffer(table.part(0, table.count), np.float32).reshape(table.count, -1)
        start = Matrix()  # As rounded in the table, so that it cancels its own row exactly.
        start.transform(*matrices[self._row, :6].tolist())
        undo = start.inverse() or Matrix()
        with np.errstate(all="ignore"):
            own = matrices[rows, :6].astype(float)
            across, down, shift = (undo.b * own[:, 0::2] + undo.d * own[:, 1::2]).T
            return np.asarray((across * x + down * y + (shift + undo.ty)).round(_DIGITS), np.float32)

    def _owners(self) -> tuple[list[tuple[Command, Deferred | None]], NDArray[np.intp]]:
        """What records can belong to, and the number in that list for each record."""
        owners: list[tuple[Command, Deferred | None]] = []
        numbers, position = np.empty(self.quads.count, np.intp), 0
        alike: dict[object, int] = {}
        for command in self.commands:
            if not isinstance(command, Batch):
                numbers[position], position = len(owners), position + 1
                owners.append((command, None))
                continue
            number = alike.setdefault(
                (command.scope, command.blend, command.source, command.kinds), len(owners)
            )
            owners.append((command, None))
            position = command.first + command.count
            numbers[command.first : position] = number
            for call in command.deferred:
                numbers[call.position] = len(owners)
                owners.append((command, call))
        return owners, numbers
