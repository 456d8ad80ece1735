"""A tile layer's cells: decoded from the file, and kept in blocks so that empty space costs nothing."""

import base64
import json
import sys
import zlib
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.images.document import Section

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

BLOCK = 64
MAX_CELLS = 1 << 26
Gids: TypeAlias = NDArray[np.uint32]
Span: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom; the last two are one past the end


class Cells:
    """An unbounded grid of tile ids, 0 where there is no tile."""

    def __init__(self) -> None:
        self.span: Span = (0, 0, 0, 0)
        self.blocks: dict[tuple[int, int], Gids] = {}

    def get(self, column: int, row: int) -> int:
        """The id in one cell."""
        block = self.blocks.get((column // BLOCK, row // BLOCK))
        return 0 if block is None else block.item(row % BLOCK, column % BLOCK)

    def put(self, column: int, row: int, gid: int) -> None:
        """Overwrite one cell."""
        self.span = union(self.span, (column, row, column + 1, row + 1))
        self._block((column // BLOCK, row // BLOCK))[row % BLOCK, column % BLOCK] = gid

    def paste(self, left: int, top: int, gids: Gids) -> None:
        """Overwrite a rectangle of cells."""
        span = (left, top, left + gids.shape[1], top + gids.shape[0])
        self.span = union(self.span, span)
        for key in _block_keys(span):
            x, y, inside = _overlap(key, span)
            part = self._block(key)[inside]
            part[:] = gids[y - top : y - top + part.shape[0], x - left : x - left + part.shape[1]]

    def gather(self, span: Span) -> tuple[NDArray[np.intp], NDArray[np.intp], Gids]:
        """The columns, rows and ids of the filled cells in `span`, in no particular order."""
        left, top, right, bottom = span
        is_sparse = (right - left) * (bottom - top) > len(self.blocks) * BLOCK**2
        found = [(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0, np.uint32))]
        for key in self.blocks if is_sparse else filter(self.blocks.__contains__, _block_keys(span)):
            x, y, inside = _overlap(key, span)
            part = self.blocks[key][inside]
            filled = part != 0
            rows, columns = np.nonzero(filled)
            found.append((columns + x, rows + y, part[filled]))
        all_columns, all_rows, gids = zip(*found, strict=True)
        return np.concatenate(all_columns), np.concatenate(all_rows), np.concatenate(gids)

    def dense(self, span: Span) -> Gids:
        """The ids in `span`, by [row, column]."""
        left, top, right, bottom = span
        gids = np.zeros((bottom - top, right - left), np.uint32)
        for key in filter(self.blocks.__contains__, _block_keys(span)):
            x, y, inside = _overlap(key, span)
            part = self.blocks[key][inside]
            gids[y - top : y - top + part.shape[0], x - left : x - left + part.shape[1]] = part
        return gids

    def _block(self, key: tuple[int, int]) -> Gids:
        if key not in self.blocks:
            self.blocks[key] = np.zeros((BLOCK, BLOCK), np.uint32)
        return self.blocks[key]


def union(a: Span, b: Span) -> Span:
    """The smallest span that holds both. `a` may be empty."""
    if a[0] == a[2]:
        return b
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def distinct(gids: Gids) -> list[int]:
    """Each id once."""
    # Sorting is several times faster here than the hashing that np.unique would choose.
    ordered = np.sort(gids, axis=None)
    return [int(ordered[0]), *ordered[1:][ordered[1:] != ordered[:-1]].tolist()]


def _block_keys(span: Span) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = span
    for y in range(top // BLOCK, (bottom - 1) // BLOCK + 1):
        for x in range(left // BLOCK, (right - 1) // BLOCK + 1):
            yield x, y


def _overlap(key: tuple[int, int], span: Span) -> tuple[int, int, tuple[slice, slice]]:
    """The first cell that a block shares with `span`, and the shared part as an index into the block."""
    x, y = key[0] * BLOCK, key[1] * BLOCK
    left, top = max(span[0] - x, 0), max(span[1] - y, 0)
    return x + left, y + top, (slice(top, max(span[3] - y, 0)), slice(left, max(span[2] - x, 0)))


def decode(layer: Section, chunk: Section, width: int, height: int) -> Gids:
    """The (height, width) ids in `chunk`, which is the layer itself unless the map is infinite."""
    if layer.choice("encoding", ("csv", "base64"), "csv") == "base64":
        gids = _from_base64(layer, chunk, width * height)
    else:
        gids = _from_numbers(chunk)
    if len(gids) != width * height:
        raise chunk.error(f"it holds {len(gids):,} cells but its size is {width} x {height}; save it again")
    return gids.reshape(height, width)


def _from_numbers(chunk: Section) -> Gids:
    data = chunk.fields.get("data")
    try:
        numbers = np.array(json.loads(f"[{data.strip().rstrip(',')}]") if isinstance(data, str) else data)
        with np.errstate(invalid="ignore"):
            gids = numbers.astype(np.uint32)
    except (TypeError, ValueError, OverflowError, RecursionError):
        gids = None
    if gids is None or gids.ndim != 1 or not np.array_equal(gids, numbers):
        raise chunk.wrong("data", "tile ids from 0 to 4,294,967,295 with commas between them")
    return gids


def _from_base64(layer: Section, chunk: Section, count: int) -> Gids:
    compression = layer.choice("compression", ("none", "zlib", "gzip", "zstd"), "none")
    try:
        data = base64.b64decode(chunk.text("data"))
        if compression != "none":
            # The 32 takes a zlib or a gzip header.
            inflater = (
                zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(zlib.MAX_WBITS | 32)
            )
            data = inflater.decompress(data, 4 * count + 1)
            if len(data) > 4 * count:
                raise chunk.error(f"its data inflates past the {count:,} cells declared; save it again")
            if not inflater.eof:
                raise ValueError("it ends early")
        return np.frombuffer(data, "<u4")
    except (ValueError, zlib.error, zstd.ZstdError) as error:
        raise chunk.error(f"its data is damaged ({error}); save it again") from None
