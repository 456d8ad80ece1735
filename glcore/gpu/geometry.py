"""Vertex buffers and the draw calls that read them."""

from collections.abc import Collection
from typing import Any, TypeAlias
from weakref import WeakSet

import moderngl
import numpy as np
from numpy.typing import NDArray

from glcore.gpu.device import Device
from glcore.gpu.programs import Program
from glcore.gpu.records import QUAD, VERTEX

Data: TypeAlias = bytes | memoryview | NDArray[Any]

_COMPONENTS = {"float32": "f4", "uint32": "u4", "uint8": "f1"}


def attributes(layout: np.dtype[Any], rate: str, skip: Collection[str] = ()) -> tuple[str, ...]:
    """A record layout as moderngl's format and attribute names."""
    formats, names = [], []
    for name in layout.names or ():
        field = layout[name]
        if name in skip:
            formats.append(f"{field.itemsize}x")
        else:
            formats.append(f"{field.itemsize // field.base.itemsize}{_COMPONENTS[field.base.name]}")
            names.append(f"in_{name}")
    return (f"{' '.join(formats)}/{rate}", *names)


class Geometry:
    """Buffers with a layout: refilled for each batch when streamed, or filled once for a picture."""

    def __init__(
        self, device: Device, layouts: list[tuple[str, ...]], *, indexed: bool, streamed: bool
    ) -> None:
        self._device = device
        self._layouts = layouts
        self._indexed = indexed
        self._buffers = [
            device.own(device.gl.buffer(reserve=4, dynamic=streamed)) for _ in range(len(layouts) + indexed)
        ]
        self._programs: WeakSet[Program] = WeakSet()

    @classmethod
    def quads(cls, device: Device, *, streamed: bool) -> "Geometry":
        """One buffer of QUAD records."""
        return cls(device, [attributes(QUAD, "i")], indexed=False, streamed=streamed)

    @classmethod
    def columns(cls, device: Device, names: Collection[str]) -> "Geometry":
        """One QUAD record that every instance shares, then a buffer for each field that varies."""
        varying = [attributes(np.dtype([(name, QUAD[name])]), "i") for name in names]
        return cls(device, [attributes(QUAD, "r", skip=names), *varying], indexed=False, streamed=True)

    @classmethod
    def mesh(cls, device: Device, *, indexed: bool, streamed: bool) -> "Geometry":
        """One buffer of VERTEX records, then one of indices if wanted."""
        return cls(device, [attributes(VERTEX, "v")], indexed=indexed, streamed=streamed)

    def fill(self, *contents: Data) -> None:
        """Replace what the first buffers hold."""
        for buffer, data in zip(self._buffers, contents, strict=False):
            size = len(data) if isinstance(data, bytes) else data.nbytes
            # Fresh storage lets the GPU go on reading the old, so the write never waits.
            buffer.orphan(size)
            buffer.write(data)
            self._device.uploaded_bytes += size

    def draw_quads(self, program: Program, count: int) -> None:
        """Draw `count` instances."""
        self._array(program).render(moderngl.TRIANGLE_STRIP, 4, 0, count)

    def draw_mesh(self, program: Program, count: int) -> None:
        """Draw `count` indices as triangles or, without indices, `count` vertices as one strip."""
        self._array(program).render(
            moderngl.TRIANGLES if self._indexed else moderngl.TRIANGLE_STRIP, count, 0, 1
        )

    def release(self) -> None:
        """Free the GL objects."""
        for program in self._programs:
            program.forget(self)
        for buffer in self._buffers:
            self._device.free(buffer)

    def _array(self, program: Program) -> moderngl.VertexArray:
        array = program.arrays.get(self)
        if array is None:
            content = [
                (buffer, *layout) for buffer, layout in zip(self._buffers, self._layouts, strict=False)
            ]
            indices = self._buffers[-1] if self._indexed else None
            array = self._device.gl.vertex_array(program.gl, content, indices, skip_errors=True)
            program.arrays[self] = self._device.own(array)
            self._programs.add(program)
        return array
