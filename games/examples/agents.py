"""200,000 NumPy agents that follow a current: drag to pan, and turn the wheel to zoom at the pointer."""

import numpy as np

import glcore

COUNT = 200_000
WIDTH, HEIGHT, CELL = 3840, 2160, 8  # world units
SPEED, STEERING = 130, 0.06
REBORN_EACH_STEP = 1000


def paint_dart(gfx: glcore.Canvas) -> None:
    gfx.polygon([(62, 16), (2, 2), (16, 16), (2, 30)], "white")


class Agents(glcore.Game):
    size = (960, 540)
    title = "Agents"
    background = "#070a18"

    def start(self) -> None:
        # The current is a heading for each cell of a grid, with a colour to match.
        y, x = np.mgrid[0:HEIGHT:CELL, 0:WIDTH:CELL].reshape(2, -1) / 300
        heading = 1.5 * (np.sin(x * 0.8 + np.cos(y * 1.1)) + np.cos(y * 0.9 - np.sin(x * 0.6))) + x / 3
        self.current = (SPEED * np.exp(1j * heading)).astype(np.complex64)
        self.hues = (160 + 95 * np.cos(heading[:, None] + [0, 2, 3.6, 0])).astype(np.uint8)
        self.hues[:, 3] = 200
        self.dart = glcore.Texture.painted(64, 32, paint_dart, mipmaps=True)

        self.xy = self.scattered(COUNT)
        self.cell = self.cells()
        self.velocity = self.current[self.cell]
        self.camera = glcore.Camera(self.size, zoom=0.25, zoom_range=(0.25, 12), bounds=(0, 0, WIDTH, HEIGHT))
        self.last_pointer = self.input.pointer

    def scattered(self, count: int) -> np.ndarray:
        return self.rng.random((count, 2), np.float32) * np.array([WIDTH, HEIGHT], np.float32)

    def cells(self) -> np.ndarray:
        columns, rows = (self.xy * (1 / CELL)).astype(np.int32).T
        return np.asarray(
            rows.clip(0, HEIGHT // CELL - 1) * (WIDTH // CELL) + columns.clip(0, WIDTH // CELL - 1)
        )

    def update(self, dt: float) -> None:
        first = self.steps * REBORN_EACH_STEP % COUNT
        self.xy[first : first + REBORN_EACH_STEP] = self.scattered(REBORN_EACH_STEP)
        self.cell = self.cells()
        self.velocity += (self.current.take(self.cell) - self.velocity) * STEERING
        self.xy += self.velocity.view(np.float32).reshape(-1, 2) * dt

        pointer = self.input.pointer
        if self.input.held("mouse_left") and not self.input.pressed("mouse_left"):
            self.camera.pan(*pointer - self.last_pointer)
        self.camera.zoom_at(pointer, 1.2**self.input.wheel)
        self.last_pointer = pointer

    def draw(self, gfx: glcore.Canvas) -> None:
        with self.camera.apply(gfx):
            angle, color = np.angle(self.velocity, deg=True), self.hues.take(self.cell, axis=0)
            gfx.draw_many(self.dart, self.xy, angle=angle, color=color, size=(7, 3.5), blend="add")
        gfx.rect(16, 16, 250, 62, "#070a18d8", radius=10)
        gfx.text(f"{COUNT:,} agents", 30, 24, size=22)
        gfx.text(f"{self.camera.zoom * 4:.1f}x", 252, 29, "#ffd27a", anchor=(1, 0))
        gfx.text("Drag to pan, scroll to zoom", 30, 53, "#9fb0d8", size=14)

    def pilot(self, controls: glcore.Controls) -> None:
        controls.pointer_move(560, 300)
        controls.wheel((0, 0.1, -0.1)[self.steps // 150 % 3])


if __name__ == "__main__":
    glcore.run(Agents)
