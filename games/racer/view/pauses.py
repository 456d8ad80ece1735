"""Where the painting of a course can stop until the next frame."""

from collections.abc import Iterator
from enum import Enum, auto


class Pause(Enum):
    """A slice is a small part of a frame even with no graphics card. A stage is one with a card."""

    SLICE = auto()
    STAGE = auto()


Pauses = Iterator[Pause]
