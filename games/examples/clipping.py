"""A scrolling list inside a clip, and a second clip inside that for each bar's label."""

import glcore

WINDOW = glcore.Rect(130, 80, 380, 340)
ROW_HEIGHT = 52
NAMES = ("Archery", "Baking", "Climbing", "Diving", "Fencing", "Fishing", "Juggling", "Riding", "Sailing")
COLORS = ("#ffc94d", "#7ed99b", "#63b8f0", "#ff8fab")
MAX_SCROLL = len(NAMES) * ROW_HEIGHT - WINDOW.height


class Clipping(glcore.Game):
    title = "Clipping"
    background = "#151a2d"

    def start(self) -> None:
        self.scroll = 0.0
        self.levels = self.rng.uniform(0.35, 0.95, len(NAMES))

    def update(self, dt: float) -> None:
        self.scroll += 200 * dt * self.input.axis("up", "down") - 30 * self.input.wheel
        self.scroll = min(max(self.scroll, 0), MAX_SCROLL)

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.rect(*WINDOW.inflated(16), "#1f2742", radius=14)
        with gfx.clip(*WINDOW), gfx.push():
            gfx.translate(WINDOW.x, WINDOW.y - self.scroll)
            for row, (name, level) in enumerate(zip(NAMES, self.levels, strict=True)):
                bar, label = (0, 4, WINDOW.width, ROW_HEIGHT - 8), f"{name} {level:.0%}"
                gfx.rect(*bar, "#2f3a60", radius=8)
                gfx.text(label, *glcore.Rect(*bar).center, size=22, anchor=(0.5, 0.5))
                with gfx.clip(0, 0, WINDOW.width * level, ROW_HEIGHT):
                    gfx.rect(*bar, COLORS[row % len(COLORS)], radius=8)
                    gfx.text(label, *glcore.Rect(*bar).center, "#151a2d", size=22, anchor=(0.5, 0.5))
                gfx.translate(0, ROW_HEIGHT)
        gfx.text("Scroll with the wheel, or up and down", 16, 14, "#c9d1ee")

    def pilot(self, controls: glcore.Controls) -> None:
        controls.wheel(-0.022 if self.time % 8 < 4 else 0.022)


if __name__ == "__main__":
    glcore.run(Clipping)
