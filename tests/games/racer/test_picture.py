import math
from unittest.mock import Mock

import numpy as np
import pytest
from support.racing import DT, at_the_green_light, new_race, reach

import glcore
from glcore import Vec2
from glcore.games.racer import Racer, art
from glcore.games.racer.rules.car import Drive
from glcore.games.racer.rules.course import PIXELS_PER_UNIT
from glcore.games.racer.rules.road import KERB_PIXELS
from glcore.games.racer.view import hud
from glcore.games.racer.view.ground import Ground

TOLERANCE = 12  # The course is filtered twice, and Mesa on x86-64 ends up to 7 from Mesa on Arm.


def test_each_screen(frame_snapshot):
    with glcore.simulate(Racer, demo=True, pixel_ratio=0.5) as sim:
        sim.step(58)
        frame_snapshot(sim.frame(), "title", tolerance=TOLERANCE)
        play = reach(sim, "Play")
        sim.step(55)
        frame_snapshot(sim.frame(), "countdown", tolerance=TOLERANCE)
        sim.step_until(lambda: play.race.laps)
        sim.step(85)
        frame_snapshot(sim.frame(), "second_lap", tolerance=TOLERANCE)
        sim.tap("escape")
        reach(sim, "Pause")
        frame_snapshot(sim.frame(), "pause", tolerance=TOLERANCE)
        sim.tap("escape")
        reach(sim, "Results")
        sim.step(60)
        frame_snapshot(sim.frame(), "results", tolerance=TOLERANCE)


def test_a_players_course_is_painted_from_its_file(tmp_path, api, frame_snapshot):
    file = tmp_path / "eight.toml"
    file.write_text("checkpoints = [[0.8, 0.5], [0.8, -0.5], [-0.8, 0.5], [-0.8, -0.5], [-0.35, -0.35]]")
    with at_the_green_light(settings={"course": file}, api=api, pixel_ratio=0.5) as (sim, play):
        sim.step(60)
        frame, road = sim.frame(), play.race.road
    frame_snapshot(frame, "own_course", tolerance=TOLERANCE)

    def greenness(offset):
        places = road.side(offset) / 2
        red, green, blue, _ = frame[places.imag.astype(int), places.real.astype(int)].T.astype(int)
        return np.median(green - np.maximum(red, blue))

    assert greenness(0) < 0
    assert max(greenness(KERB_PIXELS + 6), greenness(-KERB_PIXELS - 6)) > 30


@pytest.fixture(scope="module")
def drawn():
    """The scene in mid race, and the canvas calls that it makes."""
    with glcore.simulate(Racer, demo=True, pixel_ratio=0.25) as sim:
        play = reach(sim, "Play")
        sim.step_until(lambda: play.race.lap_steps == 423)
        gfx = Mock(wraps=sim.canvas, pixel_size=sim.canvas.pixel_size)
        play.draw(gfx)  # paints the course
        gfx.reset_mock()
        play.draw(gfx)
        yield play, gfx.mock_calls


def place_of(calls, image):
    return next(index for index, call in enumerate(calls) if call.args and call.args[0] is image)


def test_the_draw_order_is_course_checkpoints_orbit_car_hud(drawn):
    _, calls = drawn
    course = next(index for index, call in enumerate(calls) if call[0] == "draw")
    ring, orbit, car = (place_of(calls, image) for image in (art.RING, art.GLOW, art.CAR))
    digits = next(index for index, call in enumerate(calls) if call.kwargs.get("font") is art.DIGITS)
    assert course < ring < orbit < car < digits
    assert calls[course].args[0].size == (1440, 960)
    blends = [calls[index].kwargs.get("blend", "alpha") for index in (ring, orbit, car)]
    assert blends == ["alpha", "add", "alpha"]


def test_a_course_is_opaque_and_leaves_nothing_of_the_one_before():
    first, second = new_race().road, new_race(art.HOME / "koi-lake.toml").road
    ground, pictures = Ground([first, second]), []
    with glcore.offscreen(960, 640, pixel_ratio=0.25) as gfx:
        for road in (first, second, first):
            gfx.clear("transparent")
            ground.draw(gfx, road, "white")
            pictures.append(gfx.read())
    assert pictures[0][..., 3].min() == 255
    assert (pictures[0] != pictures[1]).mean() > 0.5
    assert (pictures[0] == pictures[2]).all()


def test_no_course_is_painted_after_the_first_frame():
    with glcore.simulate(Racer, pixel_ratio=0.25) as sim:
        sim.frame()
        assert "target" in sim.stats.breaks
        for _ in sim.game.courses:
            sim.game.show_next_course()
            sim.step(30)
            sim.frame()
            assert "target" not in sim.stats.breaks


def test_the_car_is_placed_by_the_matrix_stack(drawn):
    play, calls = drawn
    car = place_of(calls, art.CAR)
    around = calls[car - 4 : car + 2]
    assert [call[0] for call in around] == ["push", "translate", "rotate", "scale", "draw", "pop"]
    assert around[1].args + around[2].args == pytest.approx((*play.race.car.position, play.race.car.heading))


def test_the_next_checkpoint_is_highlighted_at_its_true_size(drawn):
    play, calls = drawn
    race, ring = play.race, place_of(calls, art.RING)
    assert Vec2(*calls[ring - 1].args) == race.course.checkpoints[race.next_checkpoint]
    assert calls[ring].kwargs["size"] == pytest.approx([0.4 * PIXELS_PER_UNIT] * 2)


def test_the_hud_spells_lap_and_time_from_the_digit_texture(drawn):
    _, calls = drawn
    digits = [call.args for call in calls if call[0] == "text" and call.kwargs.get("font") is art.DIGITS]
    in_reading_order = sorted(digits, key=lambda args: (args[2], args[1]))
    assert "".join(args[0] for args in in_reading_order) == "1/3" + "0:07.050"


def test_the_hud_keeps_to_its_card_however_long_a_lap_takes():
    race = new_race()
    race.lap_steps = 10**7
    with glcore.offscreen(960, 640) as gfx:
        hud.draw(gfx, race, Mock(lap=None))
        assert not gfx.read()[:200, :10].any()


def test_orbit_particles_are_a_twentieth_wide_and_brightest_at_half_life():
    race, gfx = new_race(), Mock()
    for _ in range(40):
        race.step(Drive(), DT)
    race.orbit.draw(gfx)
    options = gfx.draw_many.call_args.kwargs
    assert options["scale"] * art.GLOW.width == pytest.approx(0.05 * PIXELS_PER_UNIT)
    expected = [255 * math.sin(math.pi * age / 30) ** 2 for age in range(29, 0, -1)]
    assert options["color"][:, 3].tolist() == pytest.approx(expected, abs=1)
