"""Two jumps of the same height and length: one by gravity, and one along a sine arc."""

import math

import glcore

GROUND = 400
HEIGHT = 240  # pixels
SECONDS = 1.2
GRAVITY = 8 * HEIGHT / SECONDS**2
TAKE_OFF_SPEED = 4 * HEIGHT / SECONDS
RUN_SPEED = 190


class Jumps(glcore.Game):
    title = "Jumps"
    background = "#151a2d"

    def start(self) -> None:
        self.clock, self.height, self.speed = 0.0, 0.0, TAKE_OFF_SPEED
        self.by_gravity, self.by_sine = [(50.0, 0.0)], [(360.0, 0.0)]

    def update(self, dt: float) -> None:
        self.clock += dt
        if self.clock > SECONDS + 1 or self.input.pressed("space"):
            self.start()
        elif self.clock < SECONDS + dt / 2:
            self.height += self.speed * dt - GRAVITY * dt * dt / 2
            self.speed -= GRAVITY * dt
            run = RUN_SPEED * self.clock
            self.by_gravity.append((50 + run, self.height))
            self.by_sine.append((360 + run, HEIGHT * math.sin(math.pi * self.clock / SECONDS)))

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.rect(0, GROUND, 640, 80, "#1f2742")
        for name, path, color in (("gravity", self.by_gravity, "#ffc94d"), ("sine", self.by_sine, "#63b8f0")):
            points = [(x, GROUND - 16 - height) for x, height in path]
            gfx.circles(points[::3], 3, color, alpha=0.6)
            gfx.circle(*points[-1], 16, color)
            gfx.text(name, path[0][0] + RUN_SPEED * SECONDS / 2, 440, color, size=22, anchor=(0.5, 0.5))
        gfx.text("Space jumps again", 16, 14, "#c9d1ee")


if __name__ == "__main__":
    glcore.run(Jumps)
