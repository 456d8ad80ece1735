"""What the three games share."""

from pathlib import Path

import numpy as np
import pytest

import glcore
from glcore.cli.games import GAMES, load_game

ACTIONS = {"racer": "throttle", "shooter": "fire", "ninja": "swing"}
every_game = pytest.mark.parametrize("name", GAMES)


def tap(sim, *keys):
    for key in keys:
        sim.tap(key)
        sim.step()


def reach(sim, name):
    scenes = sim.game.scenes
    sim.step_until(lambda: type(scenes.top).__name__ == name and not scenes.fading, 300)
    return scenes.top


def rebind(sim, action, key):
    menu = sim.game.scenes.top.menu
    menu.selected = [getattr(row, "action", None) for row in menu.rows].index(action)
    tap(sim, "enter", key)


@every_game
def test_options_are_saved_beside_the_records_and_the_hints_follow(name, frame_snapshot):
    game, old_save = load_game(name), {"best": 4200, "rank": 1}
    with glcore.simulate(game, storage=old_save, pixel_ratio=1 if name == "shooter" else 0.5) as sim:
        reach(sim, "Title")
        assert isinstance(sim.input.cursor, glcore.Cursor)
        assert sim.canvas.read(sim.game.window_icon)[..., 3].mean() > 64
        tap(sim, "up", "up", "enter", *["left"] * 8, "down", "down", "enter")
        rebind(sim, ACTIONS[name], "semicolon")
        frame_snapshot(sim.frame(), f"{name}_options")
        tap(sim, "escape")
        hints = sim.frame()
        sim.game.options.reset_controls()
        sim.game.scenes.top.scene_uncovered()
        assert not np.array_equal(sim.frame(), hints)
        sim.game.scenes.top.menu.rows[-2].action()
        rebind(sim, ACTIONS[name], "semicolon")
    with glcore.simulate(game, storage=sim.game.storage) as again:
        assert (again.game.audio.music_volume, again.game.fullscreen) == (0.6, True)
        assert again.input.label(ACTIONS[name]) == ";"
        assert old_save.items() <= dict(again.game.storage).items()


@every_game
def test_options_open_from_the_pause_and_what_is_set_there_holds_in_play(name):
    with glcore.simulate(load_game(name)) as sim:
        tap(sim, "enter")
        play = reach(sim, "Play")
        tap(sim, "escape", "pad_y", "left")
        rebind(sim, "pause_game", "m")
        tap(sim, "escape", "enter", "escape")
        assert (sim.game.scenes.top, sim.game.audio.music_volume) == (play, 0.95)
        tap(sim, "m")
        assert type(sim.game.scenes.top).__name__ == "Pause"


@every_game
def test_cleared_controls_and_another_script_break_no_screen(name):
    with glcore.simulate(load_game(name), pixel_ratio=0.1) as sim:
        sim.send(glcore.events.KeyLabel("j", "\N{CYRILLIC CAPITAL LETTER ZHE}"))
        reach(sim, "Title")
        tap(sim, "up", "up", "enter", *["down", "delete"] * 10)
        rebind(sim, "pause_game", "j")
        for keys, scene in [("", "Options"), ("escape", "Title"), ("home enter", "Play"), ("j", "Pause")]:
            tap(sim, *keys.split())
            reach(sim, scene)
            sim.step(5)
            sim.frame()
        assert sim.input.binding(ACTIONS[name]) == ()


@pytest.mark.parametrize(
    ("name", "read", "ending"),
    [
        ("racer", lambda play: play.race.car.position, (693, 408)),
        ("shooter", lambda play: (play.world.ship.position.x, play.run.score), (282, 750)),
        ("ninja", lambda play: (play.battle.blade.reticle.x, play.battle.score), (389, 100)),
    ],
)
def test_a_run_through_the_menus_recorded_by_the_first_release_ends_as_it_did(name, read, ending):
    with glcore.simulate(
        load_game(name), replay=Path(__file__).parent / f"fixtures/0.1.0/{name}.json"
    ) as sim:
        sim.step_to_end()
        assert read(sim.game.scenes.top) == pytest.approx(ending, abs=0.5)
