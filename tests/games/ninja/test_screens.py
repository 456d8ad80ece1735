import numpy as np
import pytest
from PIL import ImageColor

import glcore
from glcore.games.ninja import Ninja
from glcore.games.ninja.scenes.play import Pause, Play
from glcore.games.ninja.scenes.results import Defeat, Treasure
from glcore.games.ninja.scenes.title import Title

SMALL = 0.5  # keeps the reference pictures light
TOLERANCE = 10  # In layers of shrunk art, Mesa on x86-64 ends up to 6 from Mesa on Arm.


def reach(sim, screen):
    scenes = sim.game.scenes
    sim.step_until(lambda: isinstance(scenes.top, screen) and not scenes.fading, limit=8000)
    return scenes.top


def begin(sim):
    sim.tap("enter")
    return reach(sim, Play)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_pilot_wins_every_mission_and_each_raises_the_saved_rank(seed):
    with glcore.simulate(Ninja, seed=seed, demo=True) as sim:
        for rank in (1, 2, 3):
            battle = reach(sim, Play).battle
            treasure = reach(sim, Treasure)
            assert not battle.boss.alive
            assert sim.game.storage == {"rank": rank, "best": battle.score}
            assert treasure.final == (rank == 3)
        reach(sim, Title)


def test_the_title_plays_itself_without_touching_the_records(frame_snapshot):
    with glcore.simulate(Ninja, pixel_ratio=SMALL) as sim:
        sim.step(75)
        frame_snapshot(sim.frame(), "title", tolerance=TOLERANCE)
        sim.step(600)
        assert isinstance(sim.game.scenes.top, Title)
        assert sim.game.storage == {}


@pytest.mark.parametrize("choose", ["enter", "pad_a", "pointer"])
def test_any_device_starts_the_game(choose):
    with glcore.simulate(Ninja) as sim:
        if choose == "pointer":
            sim.click(*sim.game.scenes.top.menu.row(0).center)
        else:
            sim.tap(choose)
        assert reach(sim, Play).number == 0


@pytest.mark.parametrize(("rank", "mission"), [(1, 1), (2, 2), (3, 0), (99, 0), (-1, 0), ("two", 0)])
def test_a_saved_rank_continues_at_the_next_mission(rank, mission):
    with glcore.simulate(Ninja, storage={"rank": rank}) as sim:
        assert begin(sim).number == mission


@pytest.mark.parametrize(
    "pause",
    [
        lambda sim: sim.tap("escape"),
        lambda sim: sim.tap("pad_start"),
        lambda sim: sim.click(920, 40),
        lambda sim: sim.focus(False),
    ],
    ids=["key", "pad", "button", "focus"],
)
def test_pausing_freezes_the_battle_until_it_is_resumed(pause):
    with glcore.simulate(Ninja) as sim:
        battle = begin(sim).battle
        before = battle.time
        pause(sim)
        sim.step(30)
        assert isinstance(sim.game.scenes.top, Pause)
        assert battle.time == before
        sim.tap("escape")
        sim.step(5)
        assert battle.time > before
        assert not len(battle.shuriken)


@pytest.mark.parametrize("path", [[(920, 40), (700, 200)], [(700, 200), (920, 40)]])
def test_a_stroke_from_or_to_the_pause_button_does_not_pause(path):
    with glcore.simulate(Ninja) as sim:
        play = begin(sim)
        for point in path:
            sim.pointer_down(*point)
            sim.step()
        sim.pointer_up()
        sim.step(2)
        assert sim.game.scenes.top is play


def test_the_pause_menu_quits_and_the_score_is_kept(frame_snapshot):
    with glcore.simulate(Ninja, pixel_ratio=SMALL) as sim:
        battle = begin(sim).battle
        sim.press("z")
        sim.step_until(lambda: battle.score)
        sim.tap("escape")
        reach(sim, Pause)
        frame_snapshot(sim.frame(), "pause", tolerance=TOLERANCE)
        sim.tap("up")
        sim.tap("enter")
        sim.step(2)
        assert not sim.running
    assert sim.game.storage["best"] == battle.score


def test_defeat_keeps_better_records_and_offers_the_same_mission_again(frame_snapshot):
    with glcore.simulate(Ninja, storage={"rank": 1, "best": 5000}, pixel_ratio=SMALL) as sim:
        begin(sim)
        defeat = reach(sim, Defeat)
        sim.tap("space")  # a slash that came too late
        sim.step(60)
        assert sim.game.scenes.top is defeat
        frame_snapshot(sim.frame(), "defeat", tolerance=TOLERANCE)
        play = begin(sim)
        assert (play.number, play.battle.lives) == (1, 5)
        assert sim.game.storage == {"rank": 1, "best": 5000}


def test_the_picture_of_a_combo(frame_snapshot):
    with glcore.simulate(Ninja, demo=True, pixel_ratio=SMALL) as sim:
        battle = reach(sim, Play).battle
        sim.step(600 - sim.steps)
        assert battle.combo >= 2
        frame_snapshot(sim.frame(), "combo", tolerance=TOLERANCE)


@pytest.mark.parametrize(("rank", "name"), [(0, "oni"), (1, "fox"), (2, "dragon")])
def test_the_pictures_of_a_boss_and_its_treasure(frame_snapshot, rank, name):
    with glcore.simulate(Ninja, demo=True, storage={"rank": rank}, pixel_ratio=SMALL) as sim:
        battle = reach(sim, Play).battle
        # Straight to the boss: over six waves, a sine's last bit can move the pilot by a step.
        battle.mission = battle.mission._replace(waves=())
        battle.score = 20_000
        sim.step_until(lambda: battle.boss and battle.boss.age > 3.4)
        frame_snapshot(sim.frame(), name, tolerance=TOLERANCE)
        if rank != 1:
            reach(sim, Treasure)
            sim.step(60)
            frame_snapshot(sim.frame(), "ending" if rank else "treasure", tolerance=TOLERANCE)


def test_random_input_breaks_nothing_and_drawing_changes_nothing():
    def play(draw):
        rng = np.random.default_rng(4)
        with glcore.simulate(Ninja, pixel_ratio=0.25) as sim:
            battle = begin(sim).battle
            for step in range(1500):
                sim.hold(
                    rng.choice(["left", "right", "up", "down", "z", "x", "mouse_left"]), rng.random() < 0.5
                )
                sim.pointer_move(*rng.uniform((-50, 90), (1010, 600)))
                sim.step()
                if draw and step % 100 == 0:
                    sim.frame()
            return battle.score, battle.lives, battle.time

    result = play(draw=True)
    assert result[0] > 0
    assert result == play(draw=False)


def test_each_pause_shows_the_battle_as_it_stands_half_faded_into_the_ink():
    with glcore.simulate(Ninja, pixel_ratio=SMALL) as sim:
        begin(sim)
        ink, beside_the_signs = ImageColor.getcolor(Ninja.background, "RGBA"), np.s_[10:200, 10:100]
        for _ in range(2):
            sim.step(200)
            playing = sim.frame()[beside_the_signs].astype(float)
            sim.tap("escape")
            reach(sim, Pause)
            assert np.abs(sim.frame()[beside_the_signs] - (playing + ink) / 2).max() <= 2
            sim.tap("escape")
            reach(sim, Play)
