"""A Menu with every kind of row, worked by keys, gamepad or pointer."""

import glcore
from glcore import ui

COLORS = {"Gold": "#ffc94d", "Mint": "#7ed99b", "Sky": "#63b8f0", "Rose": "#ff8fab"}


class MenuDemo(glcore.Game):
    title = "Menu"
    background = "#26304f"

    def start(self) -> None:
        self.input.bind("cheer", "c", "pad_y")
        self.confetti = glcore.Particles(x=320, y=230, life=1.5, speed=(250, 520), gravity=400, size=(10, 0))
        self.amount = ui.Slider("Confetti", 50, low=10, high=100, step=5)
        self.mixed = ui.Toggle("Mix colours", True)
        self.guest = ui.TextField("Guest", "Ada", max_length=24)
        rows = [
            ui.Button("Celebrate", self.celebrate),
            self.amount,
            self.mixed,
            ui.Choice("Colour", COLORS, on_change=self.recolor),
            ui.KeyBinding("Shortcut", "cheer"),
            self.guest,
            ui.Button("Quit", self.quit),
        ]
        self.menu = glcore.Menu(rows, 320, 220, title="Party", on_back=self.quit)

    def celebrate(self) -> None:
        for color in COLORS.values():
            self.confetti.emit(int(self.amount.value), color=color if self.mixed.value else self.menu.accent)

    def recolor(self, name: str) -> None:
        self.menu.accent = COLORS[name]

    def update(self, dt: float) -> None:
        self.menu.update(self.input)
        if self.input.pressed("cheer") and not self.menu.editing:
            self.celebrate()
        self.confetti.update(dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        self.confetti.draw(gfx)
        self.menu.draw(gfx)
        hint = f"Press {self.input.label('cheer') or 'Enter'} to cheer for {self.guest.value}"
        gfx.text(hint, 320, 440, "#c9d1ee", anchor=(0.5, 0.5))

    def pilot(self, controls: glcore.Controls) -> None:
        controls.hold("enter", self.time % 1.5 < 0.1)


if __name__ == "__main__":
    glcore.run(MenuDemo)
