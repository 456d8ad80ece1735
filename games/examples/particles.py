"""Particles: a steady fountain, and bursts of any colour from one system. Click for another."""

import glcore

COLORS = ("#ff6f91", "#63b8f0", "#7ed99b", "#c79bff")


class Fireworks(glcore.Game):
    title = "Particles"
    background = "#0a0d1c"

    def start(self) -> None:
        self.fountain = glcore.Particles(
            capacity=1500,
            rate=700,
            x=320,
            y=470,
            life=(0.8, 1.7),
            speed=(220, 380),
            direction=(-105, -75),
            gravity=340,
            size=(5, 2),
            color=("white", "gold", "orangered"),
            alpha=(0.6, 1, 0),
            blend="add",
        )
        self.bursts = glcore.Particles(
            capacity=5000, life=(1, 1.8), speed=(20, 240), gravity=70, drag=2, size=(5, 2), alpha=(1, 1, 0)
        )
        self.tasks.every(0.35, lambda: self.burst(*self.rng.uniform((90, 110), (550, 230))))

    def burst(self, x: float, y: float) -> None:
        self.bursts.emit(220, x, y, color=COLORS[self.rng.integers(len(COLORS))])

    def update(self, dt: float) -> None:
        if self.input.pressed("mouse_left"):
            self.burst(*self.input.pointer)
        self.fountain.update(dt)
        self.bursts.update(dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        self.bursts.draw(gfx)
        self.fountain.draw(gfx)
        gfx.text("Click for a burst", 16, 14, "#c9d1ee")


if __name__ == "__main__":
    glcore.run(Fireworks)
