"""Carries out commands: the one place where a frame meets the GPU."""

import struct
from itertools import cycle
from math import inf
from typing import NamedTuple

from glcore.base.errors import GlcoreError
from glcore.draw.commands import Batch, Clear, Effect, Replay, Scope
from glcore.draw.draw_list import DrawList, Images
from glcore.geometry.affine import EVERYWHERE, intersect
from glcore.gpu import records
from glcore.gpu.blending import set_blend
from glcore.gpu.device import Device
from glcore.gpu.geometry import FRAMES_IN_FLIGHT, Geometry
from glcore.gpu.programs import EVERY_KIND, Program
from glcore.gpu.records import COVERAGE_UNIT, FIRST_EFFECT_UNIT, IMAGE_UNIT, TABLE_UNIT
from glcore.gpu.textures import Surface, Table
from glcore.images.sources import Filter, Source
from glcore.render.residency import Residency
from glcore.render.stats import Stats

_pack_view = struct.Struct("11f4x").pack
_pack_texel = struct.Struct("2f").pack
_BREAKS = ("target", "picture", "shader", "clip", "blend", "texture", "draw_many")
_FAMILIES = [
    sum(1 << kind for kind in family)
    for family in (
        (records.SPRITE, records.GLYPH),
        (records.DISC, records.BOX, records.LINE),
        (records.TEXTURED_MESH, records.MESH, records.RIBBON),
        (records.FILL,),
    )
]
# A software rasteriser runs every branch for every pixel, so it gets programs with only what a batch holds.
# Mixed batches are rounded up to whole families, or there would be hundreds to compile.
_SOFTWARE_KINDS = [
    kinds if kinds.bit_count() == 1 else sum(family for family in _FAMILIES if family & kinds)
    for kinds in range(EVERY_KIND + 1)
]


class Inherited(NamedTuple):
    """What the pictures around a batch impose on it, besides its scope."""

    alpha: float = 1.0
    blend: str = "alpha"
    picture: object = None  # tells one drawing of a picture from the next


_DIRECT = Inherited()


class Executor:
    """Draws a list's commands on `surface`, or on the targets that they name."""

    def __init__(self, device: Device, residency: Residency, surface: Surface) -> None:
        self.surface = surface
        self._device, self._residency = device, residency
        # In turn, since rewriting what the GPU is still reading makes tiled GPUs stop and wait.
        self._tables = cycle([Table(device, TABLE_UNIT) for _ in range(FRAMES_IN_FLIGHT)])
        self._coverages = cycle([Table(device, COVERAGE_UNIT) for _ in range(FRAMES_IN_FLIGHT)])
        self._table: Table | None = None
        self._coverage: Table | None = None
        self._streams = cycle([Geometry(device, streamed=True) for _ in range(FRAMES_IN_FLIGHT)])
        self._column_streams: dict[tuple[str, ...], Geometry] = {}
        self._bound: Surface | None = None
        self._stats = Stats()
        self._previous: tuple[object, ...] = ()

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
        for command in drawing.commands:
            if isinstance(command, Replay):
                self._replay(command, command.scope, _DIRECT, drawing.images)
            elif (surface := self._enter(command.scope)) is None:
                continue
            elif isinstance(command, Clear):
                surface.clear(command.color)
            else:
                self._table.use()
                if self._coverage is not None:
                    self._coverage.use()
                self._draw(
                    command, self._stream(command, drawing), command.count, command.scope, _DIRECT, surface
                )

    def end_frame(self) -> Stats:
        """The counts since the last call."""
        stats, self._stats, self._previous = self._stats, Stats(), ()
        stats.uploaded_bytes, self._device.uploaded_bytes = self._device.uploaded_bytes, 0
        self._device.frame += 1
        return stats

    def _enter(self, scope: Scope) -> Surface | None:
        """The surface that a scope draws on, bound and clipped; None if the clip leaves nothing of it."""
        surface = self.surface if scope.target is None else self._residency.surface(scope.target)
        if surface is not self._bound:
            self._bound = surface
            surface.draw_into()
        return surface if surface.clip(scope.clip) else None

    def _replay(self, replay: Replay, outer: Scope, around: Inherited, images: Images) -> None:
        view, stored = outer.view.times(replay.matrix), replay.picture._stored
        if not 0 < view.magnification() < inf:
            return
        blend = around.blend if replay.blend == "alpha" else replay.blend
        inherited = Inherited(around.alpha * replay.alpha, blend, object())
        for command in stored.commands:
            own = command.scope
            clip = outer.clip if own.clip is EVERYWHERE else intersect(outer.clip, view.bounds(own.clip))
            scope = Scope(outer.size, view, clip, outer.target, own.effect or outer.effect)
            if isinstance(command, Replay):
                self._replay(command, scope, inherited, images)
            elif (surface := self._enter(scope)) is None:
                continue
            elif isinstance(command, Clear):
                surface.clear(command.color)
            else:
                if command.batch.deferred:
                    command.fit(images, scope)
                    command.coverage.use()
                    self._residency.upload()
                stored.table.use()
                if command.count:
                    self._draw(command.batch, command.geometry, command.count, scope, inherited, surface)

    def _draw(
        self,
        batch: Batch,
        geometry: Geometry,
        count: int,
        scope: Scope,
        inherited: Inherited,
        surface: Surface,
    ) -> None:
        alpha, outer_blend, picture = inherited
        blend, source, effect = batch.blend, batch.source, scope.effect
        additive = blend == "alpha" and outer_blend == "add"
        if blend == "alpha" and not additive:
            blend = outer_blend
        kinds, hard_texels = (
            EVERY_KIND,
            True,
        )  # A graphics card branches cheaply, and compiling would stall it.
        if self._device.context.is_software:
            kinds, hard_texels = _SOFTWARE_KINDS[batch.kinds], self._residency.has_hard_texels
        banks, mipmaps = (0, source.mipmaps) if source else (len(self._residency.atlas.banks) or 1, False)
        program = self._device.programs.get(
            (kinds, hard_texels, banks, mipmaps, blend == "replace", effect.source if effect else "")
        )
        width, height = surface.size
        # Under a picture's other blends, what was recorded as additive covers like the rest.
        opacities = alpha, not additive, blend != "alpha"
        program.set("glc_view", _pack_view(*scope.view.numbers(), 2 / width, 2 / height, *opacities))
        if source is not None:
            program.set("glc_texel", _pack_texel(1 / source.size[0], 1 / source.size[1]))
            self._sample(source, IMAGE_UNIT, True, surface)
        if effect is not None:
            self._apply(effect, program, surface)
        set_blend(self._device, blend)
        geometry.draw(program, count)
        self._count(count, (surface, picture, effect, scope.clip, blend, source, batch.columns and object()))

    def _sample(self, source: Source, unit: int, smooth: bool, target: Surface) -> None:
        surface = self._residency.surface(source)
        if surface is target:
            raise GlcoreError(
                "a picture or shader reads the texture that it is drawn into; use a second texture"
            )
        surface.sample_from(unit, smooth)

    def _apply(self, effect: Effect, program: Program, target: Surface) -> None:
        for name, value in effect.uniforms:
            program.set(name, value)
        for unit, view in enumerate(effect.images, FIRST_EFFECT_UNIT):
            self._sample(view.source, unit, view.filter is Filter.LINEAR, target)

    def _stream(self, batch: Batch, drawing: DrawList) -> Geometry:
        if not batch.columns:
            geometry = next(self._streams)
            geometry.fill(drawing.quads.part(batch.first, batch.count))
            return geometry
        names = tuple(batch.columns)
        if names not in self._column_streams:
            self._column_streams[names] = Geometry(self._device, names, streamed=True)
        geometry = self._column_streams[names]
        geometry.fill_columns(drawing.quads.part(batch.first, 1), batch.count, batch.columns)
        return geometry

    def _count(self, quads: int, state: tuple[object, ...]) -> None:
        stats = self._stats
        stats.draw_calls += 1
        stats.quads += quads
        if self._previous:
            reason = "flush"
            for name, now, before in zip(_BREAKS, state, self._previous):  # noqa: B905
                if now != before:
                    reason = name
                    break
            stats.breaks[reason] = stats.breaks.get(reason, 0) + 1
        self._previous = state
