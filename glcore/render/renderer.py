"""Carries out commands: the one place where a frame meets the GPU."""

import struct
from functools import lru_cache
from itertools import cycle
from math import ceil, inf
from typing import NamedTuple
from weakref import ref

from glcore.base.errors import GlcoreError
from glcore.geometry import affine
from glcore.geometry.affine import Box, Matrix
from glcore.gpu.blending import set_blend
from glcore.gpu.device import Device
from glcore.gpu.geometry import Geometry
from glcore.gpu.programs import Program, Programs, Variant
from glcore.gpu.textures import FIRST_EFFECT_UNIT, IMAGE_UNIT, MATRICES_UNIT, Scissor, Surface, Table
from glcore.images.sources import Filter, Source
from glcore.render.atlas import PAGE_SIDE
from glcore.render.commands import Batch, Clear, Command, Effect, Recorded, Replay
from glcore.render.glyphs import GlyphCache
from glcore.render.picture import Picture
from glcore.render.queue import Queue
from glcore.render.residency import Residency
from glcore.render.stats import Stats

_pack_view = struct.Struct("11f4x").pack
_pack_texel = struct.Struct("2f").pack
_BREAKS = ("target", "picture", "shader", "clip", "mesh", "blend", "texture", "draw_many")


class Conditions(NamedTuple):
    """What a list of commands is carried out under. Drawing a picture adds to it."""

    surface: Surface
    view: Matrix  # to device pixels
    box: Box  # the clip, in device pixels
    alpha: float = 1.0
    blend: str = "alpha"
    effect: Effect | None = None
    picture: object = None


class Renderer:
    """Owns what a canvas has on the GPU."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.programs = Programs(device)
        self.residency = Residency(device)
        self.glyphs = GlyphCache(self.residency)
        # In turn, since rewriting one that the GPU is still reading makes tiled GPUs stop and wait.
        self._matrix_tables = cycle([Table(device, MATRICES_UNIT, "f4") for _ in range(4)])
        self._streams: dict[object, Geometry] = {}
        self._pictures: dict[ref[Picture], list[Geometry | Table]] = {}
        self._dead_pictures: list[ref[Picture]] = []
        self._stats = Stats()
        self._previous: tuple[object, ...] = ()

    def submit(self, queue: Queue, conditions: Conditions) -> None:
        """Draw what is queued, empty the queue, and free what nothing needs any more."""
        try:
            queue.seal(self.glyphs)
            if queue.commands:
                self.residency.upload()
                matrices = next(self._matrix_tables)
                if len(queue.matrices.pieces) > 1:
                    matrices.write(queue.matrices.view())
                conditions.surface.draw_into()
                self._run(queue.commands, matrices, conditions)
        finally:
            queue.reset()
        while self._dead_pictures:
            for part in self._pictures.pop(self._dead_pictures.pop()):
                part.release()
        self.residency.collect()

    def keep(self, queue: Queue, picture: Picture, zoom: float) -> Recorded:
        """Move a recording into buffers of its own, which last as long as `picture`."""
        matrices = Table(self.device, MATRICES_UNIT, "f4")
        parts = self._pictures[ref(picture, self._dead_pictures.append)] = [matrices]
        matrices.write(queue.matrices.view())
        later = queue.seal(self.glyphs)
        for batch in queue.commands:
            if isinstance(batch, Batch):
                batch.geometry = self._geometry(batch, streamed=False)
                parts.append(batch.geometry)
                batch.geometry.fill(*batch.contents)
                batch.contents, batch.triangles = (), []
                if rescaled := later[batch.settings.mesh]:
                    rescaled.watch(batch.geometry, slice(batch.start, batch.start + batch.size))
        return Recorded(queue.commands, matrices, [*filter(None, later)], zoom, queue.views or set())

    def end_frame(self) -> Stats:
        """The counts since the last call."""
        stats, self._stats, self._previous = self._stats, Stats(), ()
        stats.uploaded_bytes, self.device.uploaded_bytes = self.device.uploaded_bytes, 0
        return stats

    def _run(self, commands: list[Command], matrices: Table, conditions: Conditions) -> None:
        for command in commands:
            clip, effect = command.settings.scope if isinstance(command, Batch) else command.scope
            inner = conditions
            if clip is not None:
                inner = inner._replace(box=affine.intersect(inner.box, affine.bounds(inner.view, clip)))
            if effect is not None:
                inner = inner._replace(effect=effect)
            if isinstance(command, Replay):
                self._replay(command, inner)
                continue
            scissor = _scissor(inner.box)
            if scissor is None:
                continue
            inner.surface.clip(scissor)
            if isinstance(command, Clear):
                inner.surface.clear(command.color)
            else:
                matrices.use()
                self._draw(command, inner)

    def _replay(self, replay: Replay, outer: Conditions) -> None:
        view = affine.multiply(outer.view, replay.matrix)
        blend = outer.blend if replay.blend == "alpha" else replay.blend
        conditions = Conditions(
            outer.surface, view, outer.box, outer.alpha * replay.alpha, blend, outer.effect, object()
        )
        growth = affine.magnification(view) / replay.recorded.zoom
        if not 0 < growth < inf:
            return
        for rescaled in replay.recorded.rescaled:
            rescaled.show_at(growth)
            self.residency.upload()
        self._run(replay.recorded.commands, replay.recorded.matrices, conditions)

    def _draw(self, batch: Batch, conditions: Conditions) -> None:
        mesh, blend, source, _ = batch.settings
        additive = blend == "alpha" and conditions.blend == "add"
        if blend == "alpha" and not additive:
            blend = conditions.blend
        effect = conditions.effect
        mipmaps = source is not None and source.mipmaps
        variant = Variant(
            mesh,
            batch.images,
            batch.shapes,
            source is not None,
            mipmaps,
            blend == "replace",
            effect.source if effect else "",
        )
        program = self.programs.get(variant)
        width, height = conditions.surface.size
        # Under a picture's other blends, what was recorded as additive covers like the rest.
        opacities = conditions.alpha, not additive, blend != "alpha"
        program.set("glc_view", _pack_view(*conditions.view, 2 / width, 2 / height, *opacities))
        width, height = source.size if source else (PAGE_SIDE, PAGE_SIDE)
        program.set("glc_texel", _pack_texel(1 / width, 1 / height))
        if source is not None:
            self._sample(source, IMAGE_UNIT, True, conditions.surface)
        if effect is not None:
            self._apply(effect, program, conditions.surface)
        set_blend(self.device, blend)

        geometry = batch.geometry or self._stream(batch)
        if mesh:
            geometry.draw_mesh(program, batch.index_count or batch.size)
        else:
            geometry.draw_quads(program, batch.size)
            self._stats.quads += batch.size
        bulk = None if batch.columns is None else object()
        self._count(
            (conditions.surface, conditions.picture, effect, conditions.box, mesh, blend, source, bulk)
        )

    def _sample(self, source: Source, unit: int, smooth: bool, target: Surface) -> None:
        surface = self.residency.surface(source)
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

    def _stream(self, batch: Batch) -> Geometry:
        layout = (batch.settings.mesh, bool(batch.triangles), batch.columns)
        geometry = self._streams.get(layout)
        if geometry is None:
            geometry = self._streams[layout] = self._geometry(batch, streamed=True)
        geometry.fill(*batch.contents)
        return geometry

    def _geometry(self, batch: Batch, *, streamed: bool) -> Geometry:
        if batch.settings.mesh:
            return Geometry.mesh(self.device, indexed=bool(batch.triangles), streamed=streamed)
        if batch.columns is not None:
            return Geometry.columns(self.device, batch.columns)
        return Geometry.quads(self.device, streamed=streamed)

    def _count(self, state: tuple[object, ...]) -> None:
        self._stats.draw_calls += 1
        if self._previous:
            changes = zip(_BREAKS, state, self._previous, strict=True)
            self._stats.breaks[
                next((reason for reason, now, before in changes if now != before), "flush")
            ] += 1
        self._previous = state


@lru_cache(maxsize=64)
def _scissor(box: Box) -> Scissor | None:
    """The pixels whose centres are inside a box, as with a rectangle; None if there are none."""
    left, top, right, bottom = (ceil(edge - 0.5) for edge in box)
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None
