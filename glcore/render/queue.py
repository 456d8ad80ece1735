"""Gathers drawing calls into batches, in call order."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.core.pixels import View
from glcore.core.records import QUAD, SHAPE, VERTEX, pack_pose
from glcore.render.commands import Batch, Command, Settings, Triangles
from glcore.render.glyphs import GlyphCache
from glcore.render.paths import PathQueue, PolylineQueue, RibbonQueue
from glcore.render.rescaling import RecordedPaths, RecordedText, Rescaled

_LAYOUTS = [(layout.itemsize, layout.fields["state"][1]) for layout in (QUAD, VERTEX) if layout.fields]
_IS_SHAPE = bytes(bool(low_byte & SHAPE) for low_byte in range(256))


class Queue:
    """A frame or a picture in the making.

    Calls append packed bytes, which are joined once. Text and paths append placeholders, and `seal` fills
    them all in with one NumPy pass each.
    """

    def __init__(self, slots: dict[object, int], *, recording: bool = False) -> None:
        self.slots = slots  # The textures that need no more work before they are drawn.
        self.views: set[View] | None = set() if recording else None
        self.quads: list[bytes] = []
        self.matrices: list[bytes] = []
        self.reset()

    def reset(self) -> None:
        """Forget everything. The canvas holds `quads` and `matrices`, so they stay the same lists."""
        self.commands: list[Command] = []
        self.settings: Settings | None = None
        self.labels: list[str] = []
        self.ribbons = RibbonQueue()
        self.polylines = PolylineQueue()
        self.vertices: list[bytes] = []
        self.vertex_count = 0
        self.quads.clear()
        self.matrices[:] = [pack_pose(b"", 0, 0, 0, 0)]  # Unused, so that a state of 0 can mean "none yet".
        self._quad_bytes = bytearray()
        self._batch: Batch | None = None

    def open(self, settings: Settings) -> None:
        """Direct later draws to a batch with these settings."""
        self._close()
        last = self.commands[-1] if self.commands else None
        if isinstance(last, Batch) and last.settings == settings:
            self._batch = last
        else:
            start = self.vertex_count if settings.mesh else len(self._quad_bytes) // QUAD.itemsize
            self._batch = Batch(settings, start)
            self.commands.append(self._batch)
        self.settings = settings

    def add(self, command: Command) -> None:
        """End the open batch with some other command."""
        self._close()
        self.commands.append(command)

    def add_mesh(self, vertices: NDArray[Any], indices: NDArray[np.uint32] | None) -> None:
        """Add indexed triangles, or a strip whose first and last vertices are doubled."""
        if indices is not None and self._batch is not None:
            self._batch.triangles.append(
                Triangles(self.vertex_count - self._batch.start, len(vertices), indices)
            )
        self.vertices.append(vertices.tobytes())
        self.vertex_count += len(vertices)

    def seal(self, glyphs: GlyphCache) -> tuple[Rescaled | None, Rescaled | None]:
        """Give each batch its bytes, with text and paths laid out.

        A recording's cannot be until its zoom is known, so they are returned: for quads, then meshes.
        """
        self._close()
        vertex_bytes = bytearray().join(self.vertices)
        paths: list[PathQueue] = [kind for kind in (self.ribbons, self.polylines) if kind.points]
        later: tuple[Rescaled | None, Rescaled | None] = None, None
        if self.views is not None:
            later = (
                RecordedText(self._quad_bytes, self.labels, glyphs) if self.labels else None,
                RecordedPaths(vertex_bytes, paths) if paths else None,
            )
        else:
            if self.labels:
                glyphs.lay_out(np.frombuffer(self._quad_bytes, QUAD), self.labels)
            for kind in paths:
                kind.lay_out(np.frombuffer(vertex_bytes, VERTEX))
        for batch in self.commands:
            if isinstance(batch, Batch) and batch.columns is None:
                stream = vertex_bytes if batch.settings.mesh else self._quad_bytes
                size, state_offset = _LAYOUTS[batch.settings.mesh]
                start, stop = batch.start * size, (batch.start + batch.size) * size
                batch.contents = (memoryview(stream)[start:stop],)
                # The low byte of each state says whether it is an image or a shape.
                kinds = stream[start + state_offset : stop : size].translate(_IS_SHAPE)
                batch.images, batch.shapes = 0 in kinds, 1 in kinds
                if batch.triangles:
                    indices = _indices(batch.triangles, batch.size)
                    batch.contents += (indices,)
                    batch.index_count = len(indices)
        return later

    def _close(self) -> None:
        batch, self._batch, self.settings = self._batch, None, None
        if batch is None:
            return
        if batch.settings.mesh:
            batch.size = self.vertex_count - batch.start
        else:
            if self._quad_bytes:
                self._quad_bytes += b"".join(self.quads)
            else:
                self._quad_bytes = bytearray().join(self.quads)
            self.quads.clear()
            batch.size = len(self._quad_bytes) // QUAD.itemsize - batch.start
        if not batch.size:
            self.commands.pop()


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
