"""Drawing that is kept on the GPU."""

from collections.abc import Iterator
from math import inf

import numpy as np

from glcore.draw.commands import Batch, Clear, Close, Deferred, Open, Replay, Scope
from glcore.draw.draw_list import DrawList, Images
from glcore.draw.glyphs import PROVISIONAL
from glcore.geometry.affine import EVERYWHERE, intersect
from glcore.gpu.device import Device
from glcore.gpu.geometry import Geometry
from glcore.gpu.records import COVERAGE_UNIT, QUAD, TABLE_UNIT
from glcore.gpu.textures import Table
from glcore.images.sources import View

# This many records with no text or fill among them get a draw call of their own, so as never to be copied.
_STILL_FROM = 4096
MAX_NESTING = 100  # pictures inside one another
MEASURED_RECORDS = 1024  # A layer with more than this in one batch takes its whole clip, unmeasured.


class Picture:
    """What was drawn inside `with gfx.record() as picture`. It belongs to that canvas.

    It keeps textures as they were when recorded, except those that were already targets, which stay live.
    """

    __slots__ = ("__weakref__", "_owner", "_stored")

    def __init__(self, owner: object) -> None:
        self._owner = owner
        self._stored: Stored | None = None

    @property
    def outdated(self) -> bool:
        """Whether a texture that it shows has been written to since it was recorded."""
        return self._stored is not None and any(source.replaced for source in self._stored.sources)


class Part:
    """One draw call of a picture. Any text and fills in it are drawn again when its pixels would differ."""

    def __init__(self, device: Device, batch: Batch, records: memoryview) -> None:
        self.batch, self.scope, self.count = batch, batch.scope, batch.count
        self.geometry = Geometry(device, streamed=bool(batch.deferred))
        self.coverage = Table(device, COVERAGE_UNIT)
        self._records = memoryview(
            bytearray(records if batch.deferred or self.count <= MEASURED_RECORDS else b"")
        )
        if not batch.deferred:
            self.geometry.fill(records)
            return
        self._has_fills = any(call.bounds for call in batch.deferred)
        self._bounds = np.array([call.bounds or EVERYWHERE for call in batch.deferred]).T
        self._fitted_to: object = None
        self._drawing: DrawList | None = None

    def quads(self) -> memoryview | None:
        """The bytes that it would draw since the last `fit`, if they are few."""
        if self.count > MEASURED_RECORDS:
            return None
        return (
            self._drawing.quads.part(0, self.count)
            if self.batch.deferred and self._drawing
            else self._records
        )

    def overwrite(self, first: int, records: memoryview) -> None:
        """Replace some records of a part that has no deferred calls."""
        self.geometry.overwrite(first, records)
        if self._records:
            self._records[first * QUAD.itemsize :][: records.nbytes] = records

    def fit(self, images: Images, scope: Scope) -> None:
        """Make the deferred calls for a place on the screen, unless they were last made for it."""
        # Turning changes only the last digits of the zoom.
        needs = (scope.view.numbers(), scope.clip) if self._has_fills else f"{scope.view.magnification():.7g}"
        if needs == self._fitted_to:
            return
        self._fitted_to = None
        drawing = self._drawing = self._drawing or DrawList(images, scope)
        drawing.reset()
        drawing.set_scope(scope)
        drawing.kept, done = set(), 0
        for call in self._in_view(scope):
            position = (call.position - self.batch.first) * QUAD.itemsize
            drawing.quads.extend(self._records[done:position])
            drawing.stack.change().assign(call.matrix)
            drawing.stack.row, done = call.row, position  # The picture's own table has the matrix.
            call.draw(drawing)
        drawing.quads.extend(self._records[done:])
        # Only the records are needed, and the scope would keep its target alive.
        drawing.set_scope(self.scope)
        drawing.commands.clear()
        self.count, self._fitted_to = drawing.quads.count, None if PROVISIONAL in drawing.kept else needs
        if self.count:
            self.geometry.fill(drawing.quads.part(0, self.count))
            self.coverage.write(drawing.coverage.part(0, drawing.coverage.count))

    def _in_view(self, scope: Scope) -> list[Deferred]:
        inverse = scope.view.inverse()
        left, top, right, bottom = inverse.bounds(scope.clip) if inverse else (inf, inf, -inf, -inf)
        lefts, tops, rights, bottoms = self._bounds
        shows = (lefts <= right) & (tops <= bottom) & (left <= rights) & (top <= bottoms)
        return [self.batch.deferred[number] for number in np.flatnonzero(shows).tolist()]


class Stored:
    """A finished recording, in buffers of its own."""

    def __init__(self, device: Device, drawing: DrawList) -> None:
        self.table = Table(device, TABLE_UNIT)
        self.table_bytes = memoryview(bytes(drawing.table.part(0, drawing.table.count)))
        self.table.write(self.table_bytes)
        self.gl_parts: list[Geometry | Table] = [self.table]
        self._kept = drawing.kept or set()  # Holding the views keeps their uploads alive.
        self.sources = {view.source for view in self._kept if isinstance(view, View)}
        self.commands: list[Part | Clear | Replay | Open | Close] = []
        self.layer_depth = 0  # of its most deeply nested layer
        self.nesting = 1  # how many pictures lie inside one another, with this the outermost
        for command in drawing.finish():
            depth = command.scope.layer.depth if command.scope.layer else 0
            if isinstance(command, Replay):
                inner = command.picture._stored
                depth += inner.layer_depth
                self.nesting = max(self.nesting, inner.nesting + 1)
                self.sources |= inner.sources
            self.layer_depth = max(self.layer_depth, depth)
            if isinstance(command, Batch):
                for batch in _split(command):
                    part = Part(device, batch, drawing.quads.part(batch.first, batch.count))
                    self.commands.append(part)
                    self.gl_parts += part.geometry, part.coverage
            else:
                self.commands.append(command)

    def end_of_clip(self, first: int) -> int:
        """Where the run of commands ends that have this one's clip, or are in layers that do."""
        scope = self.commands[first].scope
        for number in range(first + 1, len(self.commands)):
            command = self.commands[number]
            if isinstance(command, Close) and command.layer is scope.layer:
                return number
            if command.scope.layer is scope.layer and command.scope.clip != scope.clip:
                return number
        return len(self.commands)


def placed(own: Scope, outer: Scope) -> Scope:
    """Where a picture's command lands, given the scope of the picture with its matrix in the view."""
    clip = outer.clip if own.clip is EVERYWHERE else intersect(outer.clip, outer.view.bounds(own.clip))
    if own.layer is not None:
        clip = own.layer.confine(clip, outer.view)
    effect = own.effect if own.layer and own.layer.is_mask else own.effect or outer.effect
    return Scope(outer.size, outer.view, clip, outer.target, effect, own.layer or outer.layer, outer.frame)


def _split(batch: Batch) -> Iterator[Batch]:
    """The batch, cut around each long stretch that has no deferred calls."""
    start = previous = batch.first
    end, waiting = batch.first + batch.count, list[Deferred]()
    for call in [*batch.deferred, None]:
        position = end if call is None else call.position
        if position - previous >= _STILL_FROM:
            if waiting:
                yield batch.part(start, previous, waiting)
            yield batch.part(previous, position, [])
            start, waiting = position, []
        waiting += [call] if call else []
        previous = position
    if waiting or start < end:
        yield batch.part(start, end, waiting)
