"""Gathers drawing calls into batches, in call order."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.gpu.records import QUAD, SHAPE, VERTEX, pack_pose
from glcore.images.sources import View
from glcore.render.commands import Batch, Command, Settings, Triangles
from glcore.render.glyphs import GlyphCache
from glcore.render.path_queues import PathQueue, PolylineQueue, RibbonQueue
from glcore.render.rescaling import RecordedPaths, RecordedText, Rescaled
from glcore.render.stream import Stream

_NO_POSE = pack_pose(b"", 0, 0, 0, 0)  # Row 0 is unused, so that a state of 0 can mean "none yet".
_LAYOUTS = [(layout.itemsize, layout.fields["state"][1]) for layout in (QUAD, VERTEX) if layout.fields]
_IS_SHAPE = bytes(bool(low_byte & SHAPE) for low_byte in range(256))


class Queue:
    """A frame or a picture in the making.

    Calls append packed records. Text and paths append placeholders, and `seal` fills them all in with one
    NumPy pass each.
    """

    def __init__(self, slots: dict[object, int], *, recording: bool = False) -> None:
        self.slots = slots  # The textures that need no more work before they are drawn.
        self.views: set[View] | None = set() if recording else None
        self.quads, self.vertices, self.matrices = Stream(), Stream(), Stream()
        self.ribbons, self.polylines = RibbonQueue(), PolylineQueue()
        self.reset()

    def reset(self) -> None:
        """Forget everything."""
        self.commands: list[Command] = []
        self.settings: Settings | None = None
        self.labels: list[str] = []
        self._batch: Batch | None = None
        if self.ribbons.points or self.polylines.points:
            self.ribbons, self.polylines = RibbonQueue(), PolylineQueue()
        for stream in (self.quads, self.vertices, self.matrices):
            stream.rewind()
        self.matrices.pieces.append(_NO_POSE)

    def open(self, settings: Settings) -> None:
        """Direct later draws to a batch with these settings."""
        self._close()
        last = self.commands[-1] if self.commands else None
        if isinstance(last, Batch) and last.settings == settings:
            self._batch = last
        else:
            self._batch = Batch(settings, self._count(settings.mesh))
            self.commands.append(self._batch)
        self.settings = settings

    def add(self, command: Command) -> None:
        """End the open batch with some other command."""
        self._close()
        self.commands.append(command)

    def add_mesh(self, vertices: NDArray[Any], indices: NDArray[np.uint32] | None) -> None:
        """Add indexed triangles, or a strip whose first and last vertices are doubled."""
        if indices is not None and self._batch is not None:
            first = self._count(mesh=True) - self._batch.start
            self._batch.triangles.append(Triangles(first, len(vertices), indices))
        self.vertices.pieces.append(vertices.tobytes())

    def seal(self, glyphs: GlyphCache) -> tuple[Rescaled | None, Rescaled | None]:
        """Give each batch its bytes, with text and paths laid out.

        A recording's cannot be until its zoom is known, so they are returned: for quads, then meshes.
        """
        self._close()
        quads, vertices = self.quads.view(), self.vertices.view()
        paths: list[PathQueue] = [kind for kind in (self.ribbons, self.polylines) if kind.points]
        later: tuple[Rescaled | None, Rescaled | None] = None, None
        if self.views is not None:
            later = (
                RecordedText(quads, self.labels, glyphs) if self.labels else None,
                RecordedPaths(vertices, paths) if paths else None,
            )
        else:
            if self.labels:
                glyphs.lay_out(np.frombuffer(quads, QUAD), self.labels)
            for kind in paths:
                kind.lay_out(np.frombuffer(vertices, VERTEX))
        for batch in self.commands:
            if isinstance(batch, Batch) and batch.columns is None:
                _fill(batch, vertices if batch.settings.mesh else quads)
        return later

    def _count(self, mesh: bool) -> int:
        return self.vertices.gather() // VERTEX.itemsize if mesh else self.quads.gather() // QUAD.itemsize

    def _close(self) -> None:
        batch, self._batch, self.settings = self._batch, None, None
        if batch is not None:
            batch.size = self._count(batch.settings.mesh) - batch.start
            if not batch.size:
                self.commands.pop()


def _fill(batch: Batch, stream: memoryview) -> None:
    size, state_offset = _LAYOUTS[batch.settings.mesh]
    records = stream[batch.start * size : (batch.start + batch.size) * size]
    # The low byte of each state says whether it is an image or a shape.
    kinds = (
        np.ndarray(batch.size, np.uint8, records, state_offset, (size,)).copy().tobytes().translate(_IS_SHAPE)
    )
    batch.images, batch.shapes = 0 in kinds, 1 in kinds
    batch.contents = (records,)
    if batch.triangles:
        indices = _indices(batch.triangles, batch.size)
        batch.contents += (indices,)
        batch.index_count = len(indices)


def _indices(triangles: list[Triangles], vertex_count: int) -> NDArray[np.uint32]:
    """Indices for a whole mesh batch. Whatever lies between the indexed parts is a strip."""
    parts = []
    done = 0
    for first, size, indices in [*triangles, Triangles(vertex_count, 0, np.empty(0, np.uint32))]:
        if first > done:
            parts.append(
                (np.arange(done, first - 2, dtype=np.uint32)[:, None] + np.arange(3, dtype=np.uint32)).ravel()
            )
        parts.append(indices + np.uint32(first))
        done = first + size
    return np.concatenate(parts)
