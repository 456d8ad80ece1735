"""Tweens: a generator task sends each dot there and back, with a different easing."""

from collections.abc import Iterator
from dataclasses import dataclass

import glcore

EASINGS = (
    "linear",
    "in_quad",
    "out_cubic",
    "in_out_sine",
    "in_expo",
    "out_back",
    "out_elastic",
    "out_bounce",
)
LEFT, RIGHT = 170, 500


@dataclass
class Dot:
    x: float = LEFT
    color: glcore.Color = "#63b8f0"


class Tweens(glcore.Game):
    title = "Tweens"
    background = "#151a2d"

    def start(self) -> None:
        self.dots = {ease: Dot() for ease in EASINGS}
        for ease, dot in self.dots.items():
            self.tasks.add(self.shuttle(dot, ease))

    def shuttle(self, dot: Dot, ease: str) -> Iterator[float | glcore.Task]:
        while True:
            for x, color in ((RIGHT, "#ffc94d"), (LEFT, "#63b8f0")):
                yield 0.7
                yield glcore.Tween(dot, 2, ease, x=x, color=color)

    def draw(self, gfx: glcore.Canvas) -> None:
        for row, (ease, dot) in enumerate(self.dots.items()):
            y = 58 + 52 * row
            gfx.text(ease, 24, y, "#c9d1ee", size=18, anchor=(0, 0.5))
            gfx.rect(LEFT, y - 2, RIGHT - LEFT, 4, "#2c3556", radius=2)
            gfx.circle(dot.x, y, 14, dot.color)


if __name__ == "__main__":
    glcore.run(Tweens)
