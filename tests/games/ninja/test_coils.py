import numpy as np

import glcore
from glcore.games.ninja.rules.bosses import DRAGON
from glcore.games.ninja.view import art, figures


def test_the_dragon_looks_the_same_as_with_whole_coils(monkeypatch):
    def frames():
        for age in np.linspace(0, 3.7, 24):
            gfx.clear()
            dragon.age = age
            figures.draw_enemy(gfx, dragon, 99, 1)
            yield gfx.read().astype(int)

    dragon = figures.Enemy(DRAGON.kind, glcore.Vec2(130, 160))
    with glcore.offscreen(660, 320) as gfx:
        trimmed = list(frames())
        monkeypatch.setattr(figures, "_coil", lambda: art.picture("coil"))
        monkeypatch.setattr(figures, "_COIL_CENTRE", None)
        assert max(np.abs(whole - cut).max() for whole, cut in zip(frames(), trimmed, strict=True)) <= 4
