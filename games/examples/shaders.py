"""The four ready effects, and a ripple written in GLSL."""

import math
from contextlib import AbstractContextManager, nullcontext

import glcore
from glcore import effects
from glcore.assets import FOLDER

RIPPLE = glcore.Shader("""
    uniform float time;

    vec4 effect(vec4 color, vec2 uv) {
        return color_at(uv + vec2(0.03 * sin(uv.y * 30.0 + time * 4.0), 0.0));
    }
""")


def paint_card(gfx: glcore.Canvas) -> None:
    gfx.clear("#26304f")
    gfx.circle(70, 20, 9, "#ffe3a3")
    gfx.draw(glcore.Texture(FOLDER / "platformer/cherry.png"), 40, 48)
    gfx.rect(0, 80, 90, 10, "#2f6b55")


class Shaders(glcore.Game):
    title = "Shaders"
    background = "#151a2d"

    def start(self) -> None:
        self.card = glcore.Texture.painted(90, 90, paint_card, smooth=False)

    def draw(self, gfx: glcore.Canvas) -> None:
        looks: dict[str, AbstractContextManager[None]] = {
            "unchanged": nullcontext(),
            "FLASH": gfx.shader(effects.FLASH, tint="#ff5a5a", amount=abs(math.sin(6 * self.time))),
            "BLUR": gfx.shader(effects.BLUR, radius=3),
            "BLOOM": gfx.shader(effects.BLOOM, threshold=0.7, strength=0.4),
            "CRT": gfx.shader(effects.CRT, curve=0.12),
            "RIPPLE": gfx.shader(RIPPLE, time=self.time),
        }
        for number, (name, look) in enumerate(looks.items()):
            x, y = 120 + 200 * (number % 3), 114 + 228 * (number // 3)
            with look:
                gfx.draw(self.card, x, y, scale=2)
            gfx.text(name, x, y + 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(Shaders)
