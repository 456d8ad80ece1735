import numpy as np
import pytest
from support.racing import at_the_green_light, reach, screen

import glcore
from glcore.games.racer import Racer, buttons
from glcore.games.racer.rules.car import Drive
from glcore.games.racer.rules.medals import medal_for
from glcore.games.racer.rules.records import Lap, Records


@pytest.mark.parametrize(
    ("course", "seed"), [("sakura-park", 0), ("sakura-park", 1), ("koi-lake", 2), ("ribbon-knot", 3)]
)
def test_the_pilot_drives_three_laps_from_the_title_to_a_gold_medal(course, seed):
    with glcore.simulate(Racer, seed, demo=True, settings={"course": course}) as sim:
        results = reach(sim, "Results")
        assert (len(results.race.laps), results.medal, results.record) == (3, "gold", True)


def test_records_and_the_ghost_are_saved_for_each_course():
    with glcore.simulate(Racer, demo=True) as sim:
        race = reach(sim, "Results").race
        saved = dict(sim.game.storage)
    best = min(race.laps, key=lambda lap: lap.steps)
    with at_the_green_light(storage=saved) as (sim, play):
        records = play.circuit.records
        assert (records.lap.steps, records.race_steps) == (best.steps, race.total_steps)
        sim.step(100)
        assert play.race.ghost(records.lap, 1).position == pytest.approx(best.path[100].position, abs=0.06)
        assert not records.offer_lap(Lap(best.steps + 1, []))
        assert not records.offer_race(race.total_steps + 1)
        assert dict(sim.game.storage) == saved
    with glcore.simulate(Racer, storage=saved, settings={"course": "koi-lake"}) as sim:
        assert (sim.game.circuit.records.lap, sim.game.circuit.records.race_steps) == (None, None)


@pytest.mark.parametrize(
    "nonsense",
    [
        None,
        "fast",
        -4,
        [],
        {"steps": 9},
        {"steps": 9, "tenths": [[1, 2]]},
        {"steps": 9, "tenths": [[1e99] * 3]},
    ],
)
def test_a_record_edited_into_nonsense_is_no_record(nonsense):
    course, storage = Racer().courses[0], {}
    records = Records(storage, course)
    assert records.offer_lap(Lap(9, []))
    assert records.offer_race(9)
    records = Records(dict.fromkeys(storage, nonsense), course)
    assert (records.lap, records.race_steps) == (None, None)


def test_a_medal_needs_its_time():
    targets = {"gold": 10, "silver": 20, "bronze": 30}
    assert [medal_for(steps, targets) for steps in (10, 11, 30, 31, None)] == [
        "gold",
        "silver",
        "bronze",
        None,
        None,
    ]


def test_the_car_and_the_clock_wait_for_the_countdown():
    with glcore.simulate(Racer) as sim:
        sim.tap("enter")
        play = reach(sim, "Play")
        sim.press("up")
        sim.step_until(lambda: play.started)
        assert play.age > 2
        assert (play.race.lap_steps, play.race.car.position) == (0, play.race.course.checkpoints[-1])
        sim.step(10)
        assert play.race.lap_steps == 10
        assert play.race.car.velocity.length > 0


@pytest.mark.parametrize(
    ("names", "drive"),
    [
        (["up", "left"], Drive(-1, 1, 0)),
        (["space", "right"], Drive(1, 1, 0)),
        (["w", "a", "d"], Drive(0, 1, 0)),
        (["down"], Drive(0, 0, 1)),
        (["pad_a", "pad_left"], Drive(-1, 1, 0)),
        (["pad_b", "pad_right"], Drive(1, 0, 1)),
        (["mouse_right"], Drive(0, 1, 0)),
    ],
)
def test_keys_and_pad_buttons_drive(names, drive):
    with at_the_green_light() as (sim, play):
        car, heading = play.race.car, play.race.car.heading
        for name in names:
            sim.press(name)
        sim.step(10)
        assert car.drive == drive
        assert (np.sign(car.heading - heading), bool(car.velocity)) == (drive.steer, drive.throttle)


def test_the_stick_and_trigger_are_analog():
    with at_the_green_light() as (sim, play):
        sim.analog("pad_stick_left", 0.25)
        sim.analog("pad_right_trigger", 0.75)
        sim.step()
        assert play.race.car.drive == Drive(-0.25, 0.75, 0)


def test_two_pointers_hold_the_buttons_in_the_bottom_corners():
    assert buttons.LEFT.right <= buttons.RIGHT.left < 960 / 4
    assert buttons.THROTTLE.left > 960 * 3 / 4
    assert min(buttons.LEFT.top, buttons.RIGHT.top, buttons.THROTTLE.top) > 640 * 3 / 4
    with at_the_green_light() as (sim, play):
        sim.pointer_down(*buttons.THROTTLE.center, id=1)
        for place, steer in [(buttons.LEFT.center, -1), (buttons.RIGHT.center, 1), ((480, 320), 0)]:
            sim.pointer_down(*place)
            sim.step()
            assert play.race.car.drive == Drive(steer, 1, 0)
        sim.pointer_up(id=1)
        sim.step()
        assert play.race.car.drive == Drive()


@pytest.mark.parametrize("key", ["escape", "pad_start"])
def test_pausing_freezes_the_race_and_its_engine(key):
    with at_the_green_light() as (sim, play):
        sim.tap(key)
        sim.step(60)
        assert (screen(sim), play.race.lap_steps, play.engine.paused) == ("Pause", 1, True)
        sim.tap(key)
        sim.step(3)
        assert (screen(sim), play.race.lap_steps, play.engine.paused) == ("Play", 3, False)


def test_the_pointer_alone_can_start_pause_restart_and_quit():
    with glcore.simulate(Racer) as sim:

        def choose(name, label):
            menu = reach(sim, name).menu
            sim.click(*menu.row(menu.labels.index(label)).center)
            sim.step()

        choose("Title", "Race")
        first = reach(sim, "Play")
        sim.click(*buttons.PAUSE.center)
        choose("Pause", "Restart")
        assert reach(sim, "Play") is not first
        assert not first.engine.playing
        sim.click(*buttons.PAUSE.center)
        choose("Pause", "Quit to title")
        choose("Title", "Quit")
        assert not sim.running


def test_the_pad_can_go_round_the_courses(tmp_path):
    file = tmp_path / "Mine.toml"
    file.write_text("checkpoints = [[0.7, 0], [0, 0.7], [-0.7, -0.5]]")
    with glcore.simulate(Racer, settings={"course": str(file)}) as sim:
        names = []
        sim.tap("pad_down")
        for _ in range(5):
            names.append(reach(sim, "Title").circuit.course.name)
            sim.tap("pad_a")
            sim.step()
        assert names == ["Mine", "Sakura Park", "Koi Lake", "Ribbon Knot", "Mine"]


def test_the_title_pilot_keeps_lapping_and_sets_no_record():
    with glcore.simulate(Racer) as sim:
        sim.step(1900)
        assert sim.game.scenes.top.race.car.velocity.length > 50
        assert not sim.game.storage


def test_the_engine_note_follows_the_speed():
    with at_the_green_light() as (sim, play), glcore.Capture(sim.game.audio) as capture:
        sim.press("up")
        pitches = []
        for _ in range(4):
            pitches.append(play.engine.pitch)
            sim.step(12)
        assert pitches[0] == 1
        assert (np.diff(pitches) > 0.2).all()
        assert abs(capture.take()).max() > 0.1


def test_a_slide_leaves_marks_and_a_wall_shakes_the_picture():
    with at_the_green_light() as (sim, play):
        sim.press("up")
        sim.step(40)
        marks = play.view.effects.marks
        marks.clear()
        sim.step(10)
        assert len(marks) == 0
        sim.press("left")
        sim.step(20)
        assert len(marks) > 10
        assert not play.tyres.paused
        assert play.view.camera.to_screen((0, 0)) == (0, 0)
        sim.release("left")
        sim.step_until(lambda: play.race.car.bump, limit=60)
        assert play.view.camera.to_screen((0, 0)) != (0, 0)


def test_random_input_breaks_nothing():
    rng, seen = np.random.default_rng(1), set()
    keys = ["up", "up", "left", "right", "down", "space", "enter", "escape", "r", "pad_a", "pad_start"]
    with glcore.simulate(Racer, pixel_ratio=0.25) as sim:
        sim.tap("enter")
        while sim.running and sim.steps < 2500:
            sim.hold(rng.choice(keys), rng.random() < 0.5)
            sim.hold("mouse_left", rng.random() < 0.2)
            sim.pointer_move(*rng.uniform(-50, 1000, 2))
            sim.step(rng.integers(1, 30))
            seen.add(screen(sim))
            if rng.random() < 0.05:
                sim.frame()
    assert seen >= {"Title", "Play", "Pause"}
