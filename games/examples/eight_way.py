"""Eight-way movement that is no faster on a diagonal, by arrows, WASD or gamepad."""

from collections import deque

import glcore

SPEED = 220  # pixels a second
FIELD = glcore.Rect(40, 70, 560, 370)
TOUR = ("right", "right up", "up", "up left", "left", "left down", "down", "down right")


class EightWay(glcore.Game):
    title = "Eight-way movement"
    background = "#151a2d"

    def start(self) -> None:
        for way, key in {"left": "a", "right": "d", "up": "w", "down": "s"}.items():
            self.input.bind(way, key, f"pad_{way}", f"pad_stick_{way}")
        self.position, self.heading = glcore.Vec2(265, 385), 0.0
        self.tracks = deque([self.position], maxlen=200)

    def update(self, dt: float) -> None:
        if direction := self.input.vector("left", "right", "up", "down"):
            self.position = FIELD.clamp(self.position + direction * SPEED * dt)
            self.heading = direction.angle
            self.tracks.appendleft(self.position)

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.rect(*FIELD.inflated(22), "#1f2742", radius=16)
        gfx.circles(list(self.tracks)[::5], 3, "#4f6bb0")
        with gfx.push():
            gfx.translate(*self.position)
            gfx.rotate(self.heading)
            gfx.polygon([(20, 0), (-14, 14), (-6, 0), (-14, -14)], "#ffc94d")
        gfx.text("Arrows, WASD or gamepad", 20, 14, "#c9d1ee")

    def pilot(self, controls: glcore.Controls) -> None:
        for way in ("left", "right", "up", "down"):
            controls.hold(way, way in TOUR[int(self.time * 2) % len(TOUR)])


if __name__ == "__main__":
    glcore.run(EightWay)
