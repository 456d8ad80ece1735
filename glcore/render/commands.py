"""What drawing calls become. Nothing here touches GL, so the same commands serve a frame and a picture."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.geometry.affine import Box, Matrix
from glcore.gpu.geometry import Data, Geometry
from glcore.gpu.textures import Table
from glcore.images.sources import Source, View
from glcore.render.rescaling import Rescaled


class Effect(NamedTuple):
    """A shader with its uniforms' values."""

    source: str
    uniforms: tuple[tuple[str, bytes], ...]
    images: tuple[View, ...]


class Scope(NamedTuple):
    """What the enclosing `with` blocks impose."""

    clip: Box | None = None
    effect: Effect | None = None


class Settings(NamedTuple):
    """What all the draws in a batch share."""

    mesh: bool
    blend: str
    source: Source | None  # None is the atlas.
    scope: Scope


class Triangles(NamedTuple):
    """Vertices of a mesh batch that are joined by indices rather than as a strip."""

    first: int
    size: int
    indices: NDArray[np.uint32]


@dataclass(slots=True)
class Batch:
    """One draw call."""

    settings: Settings
    start: int = 0  # in the queue's quads or vertices
    size: int = 0  # instances or vertices
    index_count: int = 0
    images: bool = True
    shapes: bool = False
    triangles: list[Triangles] = field(default_factory=list)
    columns: tuple[str, ...] | None = None  # For a large `draw_many`: the fields that have their own buffers.
    contents: tuple[Data, ...] = ()  # one for each buffer
    geometry: Geometry | None = None  # a picture's own buffers


class Clear(NamedTuple):
    """Fill the clip with a premultiplied colour."""

    color: tuple[float, ...]
    scope: Scope


class Recorded(NamedTuple):
    """A picture's commands, on the GPU."""

    commands: list["Command"]
    matrices: Table
    rescaled: list[Rescaled]
    zoom: float  # device pixels to a unit, when it was recorded
    views: set[View]  # Holding these keeps their uploads alive.


class Replay(NamedTuple):
    """Draw a picture."""

    picture: Any  # Holding it keeps its buffers alive.
    recorded: Recorded
    matrix: Matrix
    alpha: float
    blend: str
    scope: Scope


Command: TypeAlias = Batch | Clear | Replay
