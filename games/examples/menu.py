"""A Menu, worked by keys, gamepad or pointer."""

import glcore

ACCENTS = ("#ffc94d", "#7ed99b", "#63b8f0", "#ff8fab")


class MenuDemo(glcore.Game):
    title = "Menu"
    background = "#26304f"

    def start(self) -> None:
        self.changes = 0
        self.confetti = glcore.Particles(x=320, y=230, life=1.5, speed=(250, 520), gravity=400, size=(10, 0))
        choices = {"Celebrate": self.celebrate, "Change colour": self.recolor, "Quit": self.quit}
        self.menu = glcore.Menu(choices, 320, 230, title="Main menu", on_back=self.quit)

    def celebrate(self) -> None:
        for color in ACCENTS:
            self.confetti.emit(50, color=color)

    def recolor(self) -> None:
        self.changes += 1
        self.menu.accent = ACCENTS[self.changes % len(ACCENTS)]

    def update(self, dt: float) -> None:
        self.menu.update(self.input)
        self.confetti.update(dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        self.confetti.draw(gfx)
        self.menu.draw(gfx)
        gfx.text("Up, down and Enter, a gamepad, or the pointer", 320, 440, "#c9d1ee", anchor=(0.5, 0.5))

    def pilot(self, controls: glcore.Controls) -> None:
        controls.hold("enter", self.time % 1.5 < 0.1)


if __name__ == "__main__":
    glcore.run(MenuDemo)
