"""The game that wrote the saves and recordings in tests/runtime/fixtures. Changing it spoils them."""

import glcore


class Pilgrim(glcore.Game):
    title = "Pilgrim"
    save_name = "glcore.tests/pilgrim"

    def __init__(self, stride=1, name=""):
        self.stride, self.name = stride, name

    def start(self):
        self.x = self.storage.get("x", 0)
        self.diary = []
        self.buttons = glcore.Controls(self.input)

    def update(self, dt):
        self.x += self.stride * int(self.rng.integers(10)) * self.input.axis("left", "right")
        self.diary += [f"{self.steps} {event}" for event in self.input.events]
        if self.input.pressed("mouse_right"):
            self.buttons.tap("enter")
