"""A bouncing ball and bricks: circle against rectangle, push-out and reflection."""

import glcore
from glcore import Rect, Vec2, collide

RADIUS = 8
SPEED = 380  # pixels a second
COLORS = ("#ef6f6c", "#f7a35c", "#f6d365", "#7ed99b", "#63b8f0")
WALLS = (Rect(-100, -100, 100, 700), Rect(640, -100, 100, 700), Rect(0, -100, 640, 100))


class Bricks(glcore.Game):
    title = "Bricks"
    background = "#151a2d"

    def start(self) -> None:
        self.paddle = Rect.from_center(320, 445, 110, 14)
        self.bricks: dict[Rect, str] = {}
        self.serve()

    def serve(self) -> None:
        self.ball, self.velocity = self.paddle.center - (0, 30), Vec2.from_angle(-65, SPEED)
        self.bricks = self.bricks or {
            Rect(22 + 60 * column, 70 + 26 * row, 56, 22): color
            for row, color in enumerate(COLORS)
            for column in range(10)
        }

    def update(self, dt: float) -> None:
        x = self.paddle.x + 480 * dt * self.input.axis("left", "right")
        self.paddle = self.paddle._replace(x=min(max(x, 0), 640 - self.paddle.width))
        self.ball += self.velocity * dt
        for box in (*WALLS, self.paddle, *self.bricks):
            if hit := collide.contact(collide.Circle(*self.ball, RADIUS), box):
                self.ball += hit.push
                self.velocity = collide.bounce(self.velocity, hit.normal)
                self.bricks.pop(box, None)
                if box is self.paddle and hit.normal.y < 0:  # the farther out, the flatter the return
                    self.velocity = Vec2.from_angle(self.ball.x - box.center.x - 90, SPEED)
        if self.ball.y > 500 or not self.bricks:
            self.serve()

    def draw(self, gfx: glcore.Canvas) -> None:
        for brick, color in self.bricks.items():
            gfx.rect(*brick, color, radius=4)
        gfx.rect(*self.paddle, "#c9d1ee", radius=7)
        gfx.circle(*self.ball, RADIUS, "white")
        gfx.text(f"Left and right move the paddle. Bricks left: {len(self.bricks)}", 22, 20, "#c9d1ee")

    def pilot(self, controls: glcore.Controls) -> None:
        gap = self.ball.x - self.paddle.center.x
        controls.hold("left", gap < -20)
        controls.hold("right", gap > 20)


if __name__ == "__main__":
    glcore.run(Bricks)
