import colorsys

import numpy as np
import pytest
from PIL import Image
from support.shooter import hit_ship, place_puff, playing, reach

import glcore
from glcore.assets import FOLDER
from glcore.assets.paint.shooter import paint
from glcore.games.shooter import Shooter
from glcore.games.shooter.rules.boss import HEALTH_PER_PATTERN
from glcore.games.shooter.scenes import Ending, Interval, Pause
from glcore.games.shooter.view import art, backdrop
from glcore.games.shooter.view.layers import draw_ship


def pixels(name, folder=FOLDER / "shooter"):
    with Image.open(folder / f"{name}.png") as image:
        return np.asarray(image.convert("RGBA"))


@pytest.mark.parametrize(
    ("name", "degrees"), [("ship", 215), ("bolt", 95), ("puffs", 0), ("orb", 300), ("beads", 300)]
)
def test_the_art_is_blue_lime_red_and_magenta(name, degrees):
    image = pixels(name)
    hue, _, _ = colorsys.rgb_to_hsv(*image[image[..., 3] > 0][:, :3].mean(axis=0))
    assert abs((hue * 360 - degrees + 180) % 360 - 180) < 15


def test_ship_enemies_and_shots_are_drawn_at_75_percent_and_in_layer_order(monkeypatch):
    calls = []

    def spy(method):
        def draw(gfx, textures, *args, **options):
            calls.append((textures[0] if isinstance(textures, list) else textures, options.get("alpha", 1)))
            method(gfx, textures, *args, **options)

        return draw

    with playing() as (sim, world):
        place_puff(world, 100, 100)
        for name in ("draw", "draw_many"):
            monkeypatch.setattr(glcore.Canvas, name, spy(getattr(glcore.Canvas, name)))
        sim.frame()
    tinted = [(texture, 0.75) for texture in (art.BOLT, art.PUFFS[0], art.SHIP, art.ORB)]
    expected = [(backdrop.sky(1), 1), *tinted, (art.HEART, 1)]
    assert list(dict.fromkeys(call for call in calls if call in expected)) == expected


def test_the_ship_is_wide_and_stays_crisp_when_turned_and_enlarged(gfx):
    assert art.SHIP.width > 1.5 * art.SHIP.height
    gfx.clear("black")
    gfx.draw(art.SHIP, 32.3, 32, angle=33, scale=1.7)
    drawn = gfx.read()[..., :3].reshape(-1, 1, 3).astype(int)
    palette = np.unique(pixels("ship")[..., :3].reshape(-1, 3), axis=0)
    assert (abs(drawn - palette).max(axis=2).min(axis=1) > 1).sum() <= 8


def test_the_jet_flickers_between_two_frames(gfx):
    frames = []
    for step in range(12):
        gfx.clear("black")
        draw_ship(gfx, glcore.Vec2(32, 20), 0, step / 60)
        frames.append(gfx.read().tobytes())
    assert frames[0] != frames[3]
    assert frames == ([frames[0]] * 3 + [frames[3]] * 3) * 2


def test_the_background_is_painted_once():
    backdrop.sky.cache_clear()
    with playing() as (sim, _):
        sim.frame()
        painting = sim.stats
        sim.step()
        sim.frame()
    assert painting.quads - sim.stats.quads > 300
    assert sim.stats.draw_calls == 1


def test_the_committed_art_is_what_the_script_paints(tmp_path):
    paint(tmp_path)
    names = sorted(path.stem for path in tmp_path.iterdir())
    assert names == sorted(path.stem for path in (FOLDER / "shooter").glob("*.png"))
    for name in names:
        # Dithering tips a few pixels the other way between versions of Pillow.
        assert np.abs(pixels(name, tmp_path).astype(int) - pixels(name)).mean() < 0.5, name


def test_title(frame_snapshot):
    with glcore.simulate(Shooter, storage={"best": 48250}) as sim:
        sim.step(40)
        frame_snapshot(sim.frame())


def test_play_and_pause(frame_snapshot, api):
    with playing(api=api) as (sim, _):
        sim.press("space")
        for step in range(470):
            sim.pointer_move(320 + 150 * np.sin(step / 27), 400)
            sim.step()
        # A graphics card may put the edge of a hard texel, at a fractional scale, on the next pixel.
        frame_snapshot(sim.frame(), "play", max_pixels=32)
        sim.tap("escape")
        reach(sim, Pause)
        frame_snapshot(sim.frame(), "pause", max_pixels=32)


def test_interval(frame_snapshot):
    with playing(stage=2) as (sim, world):
        world.ship.shield_steps = 10_000
        sim.press("space")
        reach(sim, Interval)
        frame_snapshot(sim.frame())


def test_boss_and_victory(frame_snapshot):
    with playing(stage=4) as (sim, world):
        sim.press("space")
        sim.step(560)
        frame_snapshot(sim.frame(), "boss")
        world.boss.health -= 3 * HEALTH_PER_PATTERN
        reach(sim, Ending)
        sim.step(100)
        frame_snapshot(sim.frame(), "victory")


def test_game_over(frame_snapshot):
    with playing(storage={"best": 48250}) as (sim, world):
        sim.press("space")
        sim.step(400)
        while world.run.lives:
            hit_ship(sim, world)
        reach(sim, Ending)
        frame_snapshot(sim.frame())
