import numpy as np
import pytest
from support.shooter import hit_ship, playing, reach

import glcore
from glcore.games.shooter import Shooter
from glcore.games.shooter.scenes import Ending, Interval, Pause, Play, Title
from glcore.games.shooter.sounds import EFFECTS, song


def choose_by_keys(sim, row):
    for key in ["down"] * row + ["enter"]:
        sim.tap(key)
        sim.step()


def choose_by_pad(sim, row):
    for button in ["pad_down"] * row + ["pad_a"]:
        sim.tap(button)
        sim.step()


def choose_by_pointer(sim, row):
    sim.click(*sim.game.scenes.top.menu.row(row).center)
    sim.step()


def lose(sim, world):
    while world.run.lives:
        hit_ship(sim, world)
    return reach(sim, Ending)


@pytest.mark.parametrize(
    ("choose", "pause"),
    [(choose_by_keys, "escape"), (choose_by_pad, "pad_start"), (choose_by_pointer, "mouse_right")],
)
def test_one_device_is_enough_to_start_pause_resume_restart_and_quit(choose, pause):
    def from_pause(row):
        sim.tap(pause)
        reach(sim, Pause)
        choose(sim, row)

    with glcore.simulate(Shooter) as sim:
        choose(sim, 0)
        first = reach(sim, Play)
        from_pause(0)
        assert reach(sim, Play) is first
        from_pause(1)
        assert reach(sim, Play) is not first
        from_pause(2)
        reach(sim, Title)
        choose(sim, 2)
        assert not sim.running


def test_pause_freezes_the_stage_and_escape_resumes_it():
    with playing() as (sim, world):
        sim.step(160)
        sim.tap("escape")
        sim.step()
        frozen = world.enemies.pool.xy.tolist()
        sim.step(30)
        assert world.enemies.pool.xy.tolist() == frozen
        sim.tap("escape")
        sim.step(2)
        assert world.enemies.pool.xy.tolist() != frozen


def test_losing_focus_pauses():
    with playing() as (sim, _):
        sim.focus(False)
        sim.step()
        assert isinstance(sim.game.scenes.top, Pause)


@pytest.mark.parametrize(("before", "after"), [({}, 700), ({"best": 900}, 900), ({"best": "lots"}, 700)])
def test_game_over_saves_the_best_score_and_offers_a_fresh_run(before, after):
    with playing(storage=before) as (sim, world):
        world.run.score = 700
        lose(sim, world)
        assert sim.game.storage["best"] == after
        sim.tap("space")
        sim.step(60)
        assert isinstance(sim.game.scenes.top, Ending), "a stray shot must not dismiss it"
        sim.tap("enter")
        run = reach(sim, Play).run
        assert (run.stage, run.lives, run.score, run.best) == (1, 5, 0, after)


def test_closing_the_game_in_mid_run_saves_the_best_score():
    with playing() as (sim, world):
        world.run.score = 700
    assert sim.game.storage["best"] == 700


def test_the_title_plays_itself_without_touching_the_best_score():
    with glcore.simulate(Shooter) as sim:
        sim.step(600)
        first = sim.game.scenes.top.world
        assert first.run.popped > 0
        sim.step_until(lambda: sim.game.scenes.top.world is not first)
    assert "best" not in sim.game.storage


def test_the_interval_pays_for_hearts_adds_one_and_a_gun_and_plays_its_theme_alone(monkeypatch):
    with playing(demo=True) as (sim, world):
        sim.step_until(lambda: world.over)
        world.run.lives, world.run.score = 2, 0
        sim.step_until(lambda: isinstance(sim.game.scenes.top, Interval))
        monkeypatch.setattr(sim.game.audio, "play", lambda *_, **__: pytest.fail("an effect played"))
        following = reach(sim, Play).world
        assert (following.run.stage, following.run.lives, following.run.score) == (2, 3, 1000)
        assert following.ship.bolts.pool.capacity == 20


def test_shooting_is_heard_and_m_mutes_it():
    def loudness():
        sim.step(10)
        capture.take()
        sim.step(30)
        return np.abs(capture.take()).max()

    with playing() as (sim, _):
        sim.game.audio.music_volume = 0
        capture = glcore.Capture(sim.game.audio)
        assert loudness() < 0.001
        sim.press("space")
        assert loudness() > 0.02
        sim.tap("m")
        assert loudness() < 0.001


def test_every_effect_loads():
    assert all(song(name).duration > 0 for name, _ in EFFECTS.values())


@pytest.mark.parametrize("stage", [0, 5, 1.5, "boss"])
def test_an_unknown_stage_is_refused(stage):
    with pytest.raises(ValueError, match="from 1 to 4"):
        Shooter(stage)


@pytest.mark.parametrize("seed", range(3))
def test_the_pilot_plays_from_the_title_to_victory(seed):
    with glcore.simulate(Shooter, seed=seed, demo=True) as sim:
        for stage in (2, 3, 4):
            assert reach(sim, Interval).run.stage == stage
            reach(sim, Play)
        run = reach(sim, Ending).run
        assert run.lives > 0
        assert sim.game.storage["best"] == run.score > 40_000


def test_a_recorded_demo_replays_without_the_pilot(tmp_path):
    with glcore.simulate(Shooter, seed=4, demo=True, record=tmp_path / "run.json") as sim:
        sim.step(700)
        flown = sim.game.scenes.top.run
    with glcore.simulate(Shooter, replay=tmp_path / "run.json") as sim:
        sim.step_to_end()
        assert sim.game.scenes.top.run == flown
        assert flown.score > 0


def test_random_input_leaks_no_scene_or_task():
    rng = np.random.default_rng(1)
    names = ["left", "right", "up", "down", "space", "enter", "escape", "pad_a", "pad_start", "mouse_left"]
    seen = set()
    with glcore.simulate(Shooter, settings={"stage": 3}) as sim:
        sim.tap("enter")
        for turn in range(500):
            if isinstance(sim.game.scenes.top, Title):
                sim.release_all()
                sim.tap("enter")  # or it would soon quit
            else:
                sim.hold(rng.choice(names), rng.random() < 0.5)
                sim.pointer_move(*rng.uniform(-100, 700, 2))
            sim.step(5)
            if turn % 50 == 0:
                sim.frame()
            seen.add(type(sim.game.scenes.top))
            assert len(sim.game.scenes) <= 2
            assert len(sim.game.scenes.top.tasks) < 15
    assert seen >= {Title, Play, Pause}
