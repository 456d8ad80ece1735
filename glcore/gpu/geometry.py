"""Vertex buffers and the draw calls that read them."""

from collections.abc import Collection
from itertools import pairwise
from typing import Any
from weakref import WeakSet

import moderngl
import numpy as np
from moderngl import TRIANGLE_STRIP
from numpy.typing import NDArray

from glcore.gpu.device import Device
from glcore.gpu.programs import Program
from glcore.gpu.records import QUAD

# The Raspberry Pi's driver moves on to the next shared record after this many instances.
_LONGEST_REPEAT = 0xFFFF
SHARE = 4096  # records. Fewer gain nothing from being drawn in shares, and more outgrow the caches.


class Geometry:
    """QUAD records on the GPU: refilled for each batch when streamed, or filled once for a picture.

    With `columns`, every instance shares one record, and each field that is named has a buffer of its own.
    """

    def __init__(self, device: Device, columns: Collection[str] = (), *, streamed: bool) -> None:
        self._device = device
        self._layouts = [_attributes(QUAD.names or (), "r" if columns else "i", skip=columns)]
        self._layouts += [_attributes([name], "i") for name in columns]
        self._buffers = [device.own(device.gl.buffer(reserve=4, dynamic=streamed)) for _ in self._layouts]
        self._rooms, self._filled_in = [0] * len(self._buffers), 0
        self._programs: WeakSet[Program] = WeakSet()

    def fill(self, records: memoryview) -> None:
        """Replace the records."""
        self._write(0, records, 0)
        self._filled_in = self._device.frame

    def overwrite(self, first: int, records: memoryview) -> None:
        """Replace some of the records."""
        self._buffers[0].write(records, first * QUAD.itemsize)
        self._device.uploaded_bytes += records.nbytes

    def fill_columns(self, record: memoryview, count: int, columns: dict[str, NDArray[Any]]) -> None:
        """Replace the shared record and the columns."""
        for number, (name, values) in enumerate(columns.items(), 1):
            self._write(number, _packed(values, QUAD[name].base), 0)
        repeats = memoryview(bytes(record) * (count // _LONGEST_REPEAT + 1))
        starts = self._later_shares(count)
        self._write(0, repeats, max(starts, default=0) * QUAD.itemsize)
        for first in starts:  # A share looks for the record at its own first instance.
            self._buffers[0].write(record, first * QUAD.itemsize)
        self._filled_in = self._device.frame

    def draw(self, program: Program, first: int, end: int) -> None:
        """Draw some of the records. Only a context that has `draw_share` can begin after the first.

        llvmpipe sets up triangles on this thread, and its own threads only begin to fill them at a flush. So
        it gets a long run in shares, each of which they fill while the next is set up.
        """
        array = program.arrays.get(self) or self._bind_to(program)
        context, starts = self._device.context, self._later_shares(end - first)
        # moderngl cannot skip instances, but even a draw of none binds the array and its program.
        array.render(TRIANGLE_STRIP, 4, 0, 0 if first or starts else end)
        if first or starts:
            for start, stop in pairwise((0, *starts, end - first)):
                if start:
                    context.functions.Flush()
                context.draw_share(TRIANGLE_STRIP, 0, 4, stop - start, first + start)

    def release(self) -> None:
        """Free the GL objects."""
        for program in self._programs:
            program.forget(self)
        for buffer in self._buffers:
            self._device.free(buffer)

    def _later_shares(self, count: int) -> tuple[int, ...]:
        """Where each share begins, but for the first. The early ones are short, so filling starts soon."""
        is_whole = count < SHARE or self._device.context.draw_share is None
        return () if is_whole else (SHARE // 8, *range(SHARE // 2, count, SHARE))

    def _write(self, number: int, data: memoryview | NDArray[Any], spare_bytes: int) -> None:
        buffer, size = self._buffers[number], data.nbytes + spare_bytes
        room = self._rooms[number]
        # If the GPU may still be reading the old storage, fresh storage saves waiting for it.
        if self._filled_in > self._device.drawn_frame or not size <= room <= 4 * size:
            buffer.orphan(size)
            self._rooms[number] = size
        buffer.write(data)
        self._device.uploaded_bytes += size - spare_bytes

    def _bind_to(self, program: Program) -> moderngl.VertexArray:
        content = [(buffer, *layout) for buffer, layout in zip(self._buffers, self._layouts, strict=True)]
        array = self._device.gl.vertex_array(program.gl, content, skip_errors=True)
        program.arrays[self] = array
        self._programs.add(program)
        return array


def _attributes(fields: Collection[str], rate: str, skip: Collection[str] = ()) -> tuple[str, ...]:
    """Fields of QUAD as moderngl's format and attribute names. The shader sees a colour as four fractions."""
    formats = []
    for name in fields:
        field = QUAD[name]
        code = "4f1" if name == "color" else f"{field.itemsize // 4}{field.base.kind}4"
        formats.append(f"{field.itemsize}x" if name in skip else code)
    return (f"{' '.join(formats)}/{rate}", *(f"in_{name}" for name in fields if name not in skip))


def _packed(values: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    if values.ndim == 1 or values.flags.c_contiguous:
        return np.ascontiguousarray(values, dtype)
    # NumPy copies a strided array a row at a time, which for rows of two is several times as slow.
    packed = np.empty(values.shape, dtype)
    packed[:, 0], packed[:, 1] = values.T
    return packed
