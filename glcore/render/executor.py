"""Carries out commands: the one place where a frame meets the GPU."""

import struct
from collections.abc import Sequence
from itertools import cycle
from math import inf
from weakref import proxy

from glcore.draw.commands import Batch, Clear, Close, Command, Effect, Layer, Open, Replay, Scope
from glcore.draw.draw_list import DrawList
from glcore.geometry.affine import EVERYWHERE, Matrix
from glcore.gpu.device import FRAMES_IN_FLIGHT, Device
from glcore.gpu.geometry import Geometry
from glcore.gpu.glsl import EVERY_KIND
from glcore.gpu.programs import Program
from glcore.gpu.records import COVERAGE_UNIT, FIRST_EFFECT_UNIT, IMAGE_UNIT, TABLE_UNIT
from glcore.gpu.textures import Surface, Table, Target
from glcore.images.sources import Filter
from glcore.render import runs
from glcore.render.compositor import Compositor
from glcore.render.picture import Part, Stored, placed
from glcore.render.reach import Surveyor
from glcore.render.residency import Residency
from glcore.render.runs import Run
from glcore.render.stats import Tally

_pack_view = struct.Struct("13f12x").pack
_pack_texel = struct.Struct("2f").pack


class Inherited:
    """What the pictures around a command impose on it, besides its scope."""

    def __init__(self, alpha: float, blend: str, picture: object) -> None:
        self.alpha, self.blend = alpha, blend
        self.picture = picture  # tells one drawing of a picture from the next


_DIRECT = Inherited(1.0, "alpha", None)


class Executor:
    """Draws a list's commands on `surface`, or on the targets and layers that they name."""

    def __init__(self, device: Device, residency: Residency, surface: Surface) -> None:
        self.surface = surface
        self.stand_in: Target | None = None  # takes the canvas's drawing in place of `surface`
        self.tally = Tally()
        itself = proxy(self)  # A cycle would keep a closed canvas's memory until the collector ran.
        self.compositor = Compositor(device, lambda *given: itself._apply(*given), self.tally.add_pass)
        self._device, self._residency = device, residency
        # In turn, since rewriting what the GPU is still reading makes tiled GPUs stop and wait.
        self._tables = cycle([Table(device, TABLE_UNIT) for _ in range(FRAMES_IN_FLIGHT)])
        self._coverages = cycle([Table(device, COVERAGE_UNIT) for _ in range(FRAMES_IN_FLIGHT)])
        self._table: Table | None = None
        self._coverage: Table | None = None
        self._streams = cycle([Geometry(device, streamed=True) for _ in range(FRAMES_IN_FLIGHT)])
        self._column_streams: dict[tuple[str, ...], Geometry] = {}
        self._bound: Target | None = None
        self._lent: list[Surface] = []
        self._runs_on: dict[Target, int] = {}  # how many extra runs each has had in this submission

    def run(self, drawing: DrawList) -> None:
        """Draw what a list holds."""
        self._residency.upload()
        # Any frame's table begins with the identity, so the last will do if that is all that this one needs.
        if self._table is None or drawing.table.count > 1:
            self._table = next(self._tables)
            self._table.write(drawing.table.part(0, drawing.table.count))
        if drawing.coverage.count:
            self._coverage = next(self._coverages)
            self._coverage.write(drawing.coverage.part(0, drawing.coverage.count))
        self._bound = None
        self._runs_on.clear()
        for number, command in enumerate(drawing.commands):
            if not isinstance(command, Batch):
                self._carry_out(drawing, None, number, command.scope, _DIRECT, None)
                continue
            batch = command
            if (target := self.target_of(batch.scope)) is not None:
                self._table.use()
                if self._coverage is not None:
                    self._coverage.use()
                quads = drawing.quads.part(batch.first, 1 if batch.columns else batch.count)
                geometry, in_full = self._stream(batch, quads), None if batch.columns else quads
                self._draw(batch, geometry, batch.count, in_full, batch.scope, _DIRECT, target)
        self._return_loans()
        self.compositor.pool.age()

    def target_of(self, scope: Scope) -> Target | None:
        """What a scope draws on; None if that is a layer that cannot show."""
        if scope.layer is not None:
            plane = self.compositor.plane_of(scope.layer)
            return plane and plane.surface
        if scope.target is not None:
            return self._residency.surface(scope.target)
        return self.stand_in or self.surface

    def _enter(self, target: Target, scope: Scope) -> bool:
        """Bind and clip a target, and say whether the clip leaves any of it."""
        if target is not self._bound:
            self._bound = target
            target.draw_into()
        return target.clip(scope.clip)

    def _carry_out(
        self,
        frame: DrawList,
        stored: Stored | None,
        number: int,
        scope: Scope,
        around: Inherited,
        outer: Scope | None,
    ) -> None:
        """One command of the frame or of a picture, other than a frame's batch."""
        commands: Sequence[Command | Part] = frame.commands if stored is None else stored.commands
        command, target = commands[number], self.target_of(scope)
        if isinstance(command, Clear):
            if target is not None and self._enter(target, scope):
                target.clear(command.color)
        elif isinstance(command, Replay):
            self._replay(frame, command, scope, around)
        elif isinstance(command, Part):
            if target is not None and stored is not None:
                if command.batch.deferred:
                    command.fit(frame.images, scope)
                    command.coverage.use()
                    self._residency.upload()
                stored.table.use()
                self._draw(
                    command.batch, command.geometry, command.count, command.quads(), scope, around, target
                )
        elif isinstance(command, Open):
            table = frame.table.part(0, frame.table.count) if stored is None else stored.table_bytes
            reach = Surveyor(frame, self._residency, commands, table, outer).reach(number)
            self.compositor.begin(command.layer, scope, target, reach)
            self._bound = None
        elif isinstance(command, Close):
            layer = command.layer
            blend = (
                around.blend if layer.blend in ("alpha", "add") and around.blend != "alpha" else layer.blend
            )
            self.compositor.end(layer, scope, target, around.alpha * layer.alpha, blend)
            self._bound = None

    def _replay(self, frame: DrawList, replay: Replay, scope: Scope, around: Inherited) -> None:
        outer, stored = scope.under(replay.matrix), replay.picture._stored
        view = outer.view
        if not 0 < view.magnification() < inf:
            return
        blend = around.blend if replay.blend == "alpha" else replay.blend
        inherited = Inherited(around.alpha * replay.alpha, blend, object())
        self._play(frame, stored, 0, len(stored.commands), outer, inherited, None)

    def _play(
        self,
        frame: DrawList,
        stored: Stored,
        first: int,
        stop: int,
        outer: Scope,
        inherited: Inherited,
        turned: Layer | None,
    ) -> None:
        """Some of a picture's commands. If the picture is turned, each of its clips needs a layer.

        `turned` is the layer that stands for the clip which these commands are in.
        """
        is_rotated, number = outer.view.is_rotated(), first
        clip = turned.window[1] if turned and turned.window else EVERYWHERE
        while number < stop:
            own = stored.commands[number].scope
            scope, end = placed(own, outer), number + 1
            if turned is not None and own.layer is turned.parent:
                scope = scope._replace(layer=turned)
            if is_rotated and own.clip != clip:
                end = stored.end_of_clip(number)
                inner, beneath = Layer(own.layer, window=(Matrix(), own.clip)), self.target_of(scope)
                self.compositor.begin(inner, scope, beneath, EVERYWHERE)
                self._bound = None
                self._play(frame, stored, number, end, outer, inherited, inner)
                self.compositor.end(inner, scope, beneath, 1.0, "alpha")
                self._bound = None
            else:
                # The picture's alpha and blend reach what is in a layer when that is laid on.
                is_apart = own.layer is not None and own.layer.is_apart
                imposed = Inherited(1.0, "alpha", inherited.picture) if is_apart else inherited
                self._carry_out(frame, stored, number, scope, imposed, outer)
            number = end

    def _draw(
        self,
        batch: Batch,
        geometry: Geometry,
        count: int,
        quads: memoryview | None,
        scope: Scope,
        inherited: Inherited,
        target: Target,
    ) -> None:
        blend, source, effect, view = batch.blend, batch.source, scope.effect, scope.view
        additive = blend == "alpha" and inherited.blend == "add"
        if blend == "alpha" and not additive:
            blend = inherited.blend
        hard_texels = self._residency.has_hard_texels or not self._device.context.is_software
        banks, mipmaps = (0, source.mipmaps) if source else (self._residency.bank_count, False)
        needs = (hard_texels, banks, mipmaps, blend == "replace", effect.source if effect else "", "")
        # Under a picture's other blends, what was recorded as additive covers like the rest.
        corner_x, corner_y, across, down = target.placement
        numbers = _pack_view(
            view.a, view.b, view.c, view.d, view.tx, view.ty, not additive, blend != "alpha",
            corner_x, corner_y, across, down, inherited.alpha,
        )  # fmt: skip
        for first, end, kinds in self._runs(batch.kinds, count, quads if effect is None else None, target):
            program = self._device.programs.get((kinds,) + needs)  # noqa: RUF005
            program.set("glc_view", numbers)
            if effect is not None:
                self._apply(effect, program)
            if source is not None:
                program.set("glc_texel", _pack_texel(1 / source.size[0], 1 / source.size[1]))
                self._residency.surface(source).sample_from(IMAGE_UNIT, True)
            if not (count and self._enter(target, scope)):
                return
            self._device.set_blend(blend)
            geometry.draw(program, first, end)
        columns = batch.columns and object()
        self.tally.add(
            count, (scope.target, scope.layer, inherited.picture, effect, scope.clip, blend, source, columns)
        )

    def _runs(self, kinds: int, count: int, quads: memoryview | None, target: Target) -> list[Run]:
        context = self._device.context
        if not context.is_software:  # A graphics card branches cheaply, and compiling would stall it.
            return [(0, count, EVERY_KIND)]
        (width, height), spent = self.surface.size, self._runs_on.get(target, 0)
        spare = width * height // runs.PIXELS_A_RUN - spent
        if not (quads and spare > 0 and context.draw_share is not None and runs.is_mixed(kinds)):
            return [(0, count, runs.program_kinds(kinds))]
        found = runs.split(quads, kinds, spare)
        self._runs_on[target] = spent + len(found) - 1
        return found

    def _apply(self, effect: Effect, program: Program) -> None:
        self._return_loans()
        for name, value in effect.uniforms:
            program.set(name, value)
        for unit, view in enumerate(effect.images, FIRST_EFFECT_UNIT):
            surface, (x, y, width, height) = self._residency.surface(view.source), view.rect
            if (width, height) != surface.size:  # A sampler spans a whole texture, so a region gets its own.
                box, sheet = (x, y, x + width, y + height), surface
                surface, self._bound = self.compositor.pool.take(box, exact=True), None
                self._lent.append(surface)
                surface.copy_from(sheet, box)
            surface.sample_from(unit, view.filter is Filter.LINEAR)

    def _return_loans(self) -> None:
        while self._lent:
            self.compositor.pool.give_back(self._lent.pop())
            self._bound = None  # The pool may have freed a surface, which binds another.

    def _stream(self, batch: Batch, quads: memoryview) -> Geometry:
        if not batch.columns:
            geometry = next(self._streams)
            geometry.fill(quads)
            return geometry
        names = tuple(batch.columns)
        if names not in self._column_streams:
            self._column_streams[names] = Geometry(self._device, names, streamed=True)
        geometry = self._column_streams[names]
        geometry.fill_columns(quads, batch.count, batch.columns)
        return geometry
