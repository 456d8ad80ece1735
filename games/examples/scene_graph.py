"""A scene graph: children move with their parents, and a TouchTarget makes each planet draggable."""

import glcore
from glcore import Label, Node, Sprite, Touch, TouchTarget

PLANETS = (("Ember", 150, 170, "#ef6f6c"), ("Moss", 470, 180, "#7ed99b"), ("Tide", 310, 350, "#63b8f0"))


class SceneGraph(glcore.Game):
    title = "Scene graph"
    background = "#151a2d"

    def start(self) -> None:
        disc = glcore.Texture.painted(84, 84, lambda gfx: gfx.circle(42, 42, 41, "white"))
        ring = glcore.Texture.painted(164, 164, lambda gfx: gfx.circle(82, 82, 81, "#2c3556", stroke=2))
        self.root = Node()
        self.root.add(Label("Drag the planets", 16, 14, "#c9d1ee", depth=9))
        self.spinning: list[Node] = []
        for name, x, y, color in PLANETS:
            planet = self.root.add(TouchTarget(84, 84, x, y))
            planet.signal.connect(self.drag)
            planet.add(Sprite(disc, color=color))
            planet.add(Label(name, color="#151a2d", size=20, anchor=(0.5, 0.5)))
            orbit = planet.add(Sprite(ring, angle=x, depth=-1))
            moon = orbit.add(Sprite(disc, 80, 0, scale=0.28, color="#c9d1ee"))
            moon.add(Sprite(disc, 85, 0, scale=0.35, color="#ffc94d"))
            self.spinning += [orbit, moon]

    def drag(self, touch: Touch) -> bool:
        planet = touch.target
        if touch.phase == "start":
            self.grip = planet.position - touch.position
            self.root.add(planet)  # adding it again brings it to the front
        planet.position = touch.position + self.grip
        planet.scale = 1 if touch.phase == "end" else 1.15
        return True

    def update(self, dt: float) -> None:
        self.root.dispatch(self.input)
        for node in self.spinning:
            node.angle += 50 * dt / node.scale

    def draw(self, gfx: glcore.Canvas) -> None:
        self.root.draw(gfx)


if __name__ == "__main__":
    glcore.run(SceneGraph)
