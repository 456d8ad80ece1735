"""How much of the screen a layer needs."""

from collections.abc import Sequence
from math import inf

from glcore.draw.commands import Batch, Clear, Close, Command, Open, Replay, Scope
from glcore.draw.draw_list import DrawList
from glcore.draw.extent import Extent
from glcore.geometry.affine import Box, grown, intersect
from glcore.render.picture import MEASURED_RECORDS, Part, placed
from glcore.render.residency import Residency


class Surveyor:
    """Measures the commands of a frame, or of one drawing of a picture, whose own scope is `outer`."""

    def __init__(
        self,
        frame: DrawList,
        residency: Residency,
        commands: Sequence[Command | Part],
        table: memoryview,
        outer: Scope | None = None,
    ) -> None:
        self._frame, self._residency = frame, residency
        self._commands, self._table, self._outer = commands, table, outer

    def reach(self, start: int) -> Box:
        """The box of the layer that a command opens, in device pixels."""
        opening = self._commands[start]
        assert isinstance(opening, Open)
        layer, scope, extent = opening.layer, self._scope(opening), Extent()
        limit, spread = layer.confine(scope.clip, scope.view), layer.spread * scope.pixel_ratio
        if spread == inf:
            return limit
        for number in range(start + 1, len(self._commands)):
            command = self._commands[number]
            if isinstance(command, Close) and command.layer is layer:
                return intersect(limit, grown(extent.box(), spread))
            if command.scope.layer is not layer:
                continue
            if isinstance(command, Open) and command.layer.is_mask:
                limit = intersect(limit, grown(self.reach(number), spread))
            elif intersect(limit, extent.box()) != limit:
                self._add(extent, number)
        return limit  # The rest of it is yet to be drawn.

    def _add(self, extent: Extent, number: int) -> None:
        command = self._commands[number]
        scope = self._scope(command)
        if isinstance(command, Open):
            extent.add_box(*self.reach(number))
        elif isinstance(command, Replay):
            stored, inner = command.picture._stored, scope.under(command.matrix)
            surveyor = Surveyor(self._frame, self._residency, stored.commands, stored.table_bytes, inner)
            for part, each in enumerate(stored.commands):
                if each.scope.layer is None:
                    surveyor._add(extent, part)
        elif isinstance(command, (Batch, Part)) and (records := self._records(command, scope)) is not None:
            extent.add_records(records, self._table, self._residency.regions(), scope.view)
        elif isinstance(command, (Batch, Part, Clear)):
            extent.add_box(*scope.clip)

    def _records(self, command: Batch | Part, scope: Scope) -> memoryview | None:
        """A batch's bytes, unless there are so many that it probably fills the clip."""
        if isinstance(command, Part):
            if command.batch.deferred:
                command.fit(self._frame.images, scope)
            return command.quads()
        if command.count > MEASURED_RECORDS:
            return None
        return self._frame.quads.part(command.first, command.count)

    def _scope(self, command: Command | Part) -> Scope:
        return command.scope if self._outer is None else placed(command.scope, self._outer)
