"""Layers: fading a group, a soft mask, a turned clip, and effects that spread."""

import math

import glcore
from glcore import Gradient, effects
from glcore.assets import FOLDER

TREE = glcore.Texture(FOLDER / "platformer/cherry.png", smooth=False)
SPOT = Gradient.radial((0, 0), 80, ["white", "white", "transparent"])
OUTLINE = glcore.Shader(
    """
    uniform float width;

    vec4 effect(vec4 color, vec2 uv) {
        float near = 0.0;
        for (float turn = 0.0; turn < 6.28; turn += 0.524)
            near = max(near, color_at(uv + width * vec2(cos(turn), sin(turn)) / texture_size()).a);
        return mix(vec4(1.0, 1.0, 1.0, near), color, color.a);
    }
    """,
    width=4,
).spreading("width")


def draw_scene(gfx: glcore.Canvas) -> None:
    gfx.circle(30, -30, 32, "#ffd166")
    gfx.rect(-66, 36, 132, 22, "#2f8f6b", radius=11)
    gfx.draw(TREE, -10, 46, scale=1.5, anchor=(0.5, 1))


class Layers(glcore.Game):
    title = "Layers"
    background = "#151a2d"

    def draw(self, gfx: glcore.Canvas) -> None:
        pulse = 0.5 + 0.3 * math.sin(2 * self.time)
        layers = {
            "alpha": gfx.layer(pulse),
            "mask": gfx.layer(mask=lambda gfx: gfx.circle(0, 0, 80, SPOT)),
            "BLUR": gfx.layer(effects=[effects.BLUR.using(radius=24 * pulse)]),
            "BLOOM": gfx.layer(effects=[effects.BLOOM.using(radius=28, strength=0.6)]),
            "your own effect": gfx.layer(effects=[OUTLINE]),
            "a turned clip": None,
        }
        for number, (name, layer) in enumerate(layers.items()):
            with gfx.push():
                gfx.translate(120 + 200 * (number % 3), 114 + 228 * (number // 3))
                gfx.rect(-90, -90, 180, 180, "#1f2742", radius=14)
                gfx.text(name, 0, 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))
                turn = 0 if layer else 15 * self.time
                gfx.rotate(turn)
                with layer or gfx.clip(-55, -55, 110, 110):
                    gfx.rotate(-turn)
                    if name in ("mask", "a turned clip"):
                        gfx.rect(-90, -90, 180, 180, "#63b8f0")
                    draw_scene(gfx)


if __name__ == "__main__":
    glcore.run(Layers)
