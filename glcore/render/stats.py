"""What a frame cost."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class Stats:
    """The work since the last `finish`.

    `breaks` counts, by reason, each draw call after the first: "target", "picture", "shader", "clip",
    "blend", "texture", "draw_many", or "flush" for a `clear` or `read` between two draws.
    """

    draw_calls: int = 0
    quads: int = 0
    uploaded_bytes: int = 0
    breaks: Counter[str] = field(default_factory=Counter)
