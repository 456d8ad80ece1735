"""Each tap leaves a sprite, centred on the pointer."""

import glcore
from glcore.assets import FOLDER

INKS = ("#27346b", "#d1495b", "#1b998b", "#e08e0b")


class Fingerprints(glcore.Game):
    title = "Fingerprints"
    background = "white"

    def start(self) -> None:
        self.fingerprint = glcore.Texture(FOLDER / "examples/fingerprint.png")
        self.taps: list[tuple[float, float]] = []

    def update(self, dt: float) -> None:
        for event in self.input.events:
            if isinstance(event, glcore.events.PointerDown):
                self.taps.append((event.x, event.y))

    def draw(self, gfx: glcore.Canvas) -> None:
        for number, (x, y) in enumerate(self.taps):
            gfx.draw(self.fingerprint, x, y, color=INKS[number % len(INKS)])
        gfx.text("Click anywhere", 16, 14, "#27346b")

    def pilot(self, controls: glcore.Controls) -> None:
        if self.steps % 10 == 0:
            tap = self.steps // 10 % 12
            x, y = self.rng.normal((110 + 140 * (tap // 3), 120 + 135 * (tap % 3)), 16)
            controls.click(x, y)


if __name__ == "__main__":
    glcore.run(Fingerprints)
