"""Queues many quads from arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base.blends import Blend
from glcore.gpu.records import QUAD, SHAPE
from glcore.images.sources import Source
from glcore.render.calls.base import CanvasBase
from glcore.render.commands import Batch

# From this many on, uploading each array as it is beats interleaving them into the shared batch.
OWN_CALL_FROM = 4096
# The Raspberry Pi's driver moves on to the next shared record after this many instances.
_LONGEST_REPEAT = 0xFFFF

Fields = dict[str, NDArray[Any]]

# Views that move a pair or a colour as one item, which NumPy copies several times as fast.
_WHOLE = {name: np.dtype(f"u{QUAD[name].itemsize}") for name in ("xy", "extra", "color")}
_ITEMS = np.dtype([(name, _WHOLE.get(name, QUAD[name])) for name in QUAD.names or ()])


def varies(name: str, values: NDArray[Any]) -> bool:
    """Whether a field has a value for each quad, rather than one for all."""
    return values.ndim > len(QUAD[name].shape)


class Instances(CanvasBase):
    """The common end of `draw_many` and `circles`."""

    def _add_many(self, fields: Fields, flags: int, blend: Blend, source: Source | None = None) -> None:
        """Queue a quad for each row of `fields["xy"]`. The arrays have QUAD's types."""
        count = len(fields["xy"])
        state = self._begin(False, blend, source) | flags
        shapes = bool(flags & SHAPE)
        queue = self._queue
        own_call = count >= OWN_CALL_FROM and queue is self._live
        records = np.zeros(count // _LONGEST_REPEAT + 1 if own_call else count, _ITEMS)
        records["state"] = state
        columns: Fields = {}
        for name, values in fields.items():
            if own_call and varies(name, values):
                columns[name] = np.ascontiguousarray(values)
            elif name in _WHOLE:
                records[name] = np.ascontiguousarray(values).view(_WHOLE[name])[..., 0]
            else:
                records[name] = values
        if own_call and queue.settings:
            contents = (records.view(np.uint8), *columns.values())
            queue.add(
                Batch(
                    queue.settings,
                    0,
                    count,
                    images=not shapes,
                    shapes=shapes,
                    columns=tuple(columns),
                    contents=contents,
                )
            )
            self._submit()  # Now, while the caller's arrays are as they were given.
        else:
            self._quads.append(records.tobytes())
