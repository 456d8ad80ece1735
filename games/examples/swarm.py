"""Ten thousand fireflies, moved by NumPy and drawn by one call. Hold the pointer down to lure them."""

import numpy as np

import glcore

COUNT = 10_000
PALETTE = np.array([(70, 130, 255), (60, 220, 200), (255, 190, 80)], np.uint8)


def paint_firefly(gfx: glcore.Canvas) -> None:
    gfx.rect(0, 0, 6, 2, "white", radius=1)


class Swarm(glcore.Game):
    title = "Swarm"
    background = "#0a0d1c"

    def start(self) -> None:
        self.firefly = glcore.Texture.painted(6, 2, paint_firefly)
        self.xy = self.rng.normal((320, 240), (130, 50), (COUNT, 2))
        self.velocity = np.zeros((COUNT, 2))
        self.colors = PALETTE[np.digitize(np.abs(self.xy[:, 1] - 240), (45, 12))]

    def update(self, dt: float) -> None:
        lure = self.input.pointer if self.input.held("mouse_left") else (320, 240)
        toward = np.subtract(lure, self.xy)
        distance = np.hypot(*toward.T)[:, None] + 40
        around = toward[:, ::-1] * (1, -1)
        wanted = (around * 260 + toward * (distance - 190) * 0.25) / distance
        self.velocity += (wanted - self.velocity) * 20 * dt
        self.xy += self.velocity * dt

    def draw(self, gfx: glcore.Canvas) -> None:
        heading = np.degrees(np.arctan2(self.velocity[:, 1], self.velocity[:, 0]))
        gfx.draw_many(self.firefly, self.xy, angle=heading, color=self.colors, alpha=0.6, blend="add")
        gfx.text(
            f"{COUNT:,} sprites. Hold the pointer down to lure them",
            16,
            14,
            "#c9d1ee",
            outline=(self.background, 3),
        )


if __name__ == "__main__":
    glcore.run(Swarm)
