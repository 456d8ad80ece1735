"""Counter-clockwise circular motion. Angles run clockwise on screen, so this one counts down."""

import glcore
from glcore import Vec2

CENTER = Vec2(320, 250)
ORBITS = ((70, 160, "#63b8f0"), (130, 100, "#7ed99b"), (190, 65, "#ef6f6c"))  # radius, degrees a second


class CircularMotion(glcore.Game):
    title = "Circular motion"
    background = "#151a2d"

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.circle(*CENTER, 26, "#ffc94d")
        for radius, rate, color in ORBITS:
            angle = -rate * self.time
            path = [CENTER + Vec2.from_angle(angle + 3 * behind, radius) for behind in range(25)]
            gfx.circle(*CENTER, radius + 1, "#2c3556", stroke=2)
            gfx.ribbon(path, [12 - i / 2 for i in range(25)], color, alpha=0.45)
            gfx.circle(*path[0], 12, color)
        gfx.text("centre + Vec2.from_angle(-rate * time, radius)", 16, 14, "#c9d1ee")


if __name__ == "__main__":
    glcore.run(CircularMotion)
