import math

import numpy as np
import pytest
from support.racing import DT, new_race

from glcore import Vec2
from glcore.games.racer.rules import car as physics
from glcore.games.racer.rules.car import Drive, Pose
from glcore.games.racer.rules.course import PIXELS_PER_UNIT, to_pixels
from glcore.games.racer.rules.race import Passed, clock
from glcore.games.racer.rules.records import MAX_GHOST_STEPS, Lap
from glcore.games.racer.rules.road import KERB_PIXELS, WALL_PIXELS

CHECKPOINTS = [
    (0.75, -0.5),
    (0.4, -0.25),
    (0, 0.8),
    (-0.85, 0.5),
    (-0.3, 0.3),
    (-0.9, -0.2),
    (-0.8, -0.9),
    (0, -0.9),
]


@pytest.fixture
def race():
    return new_race()


def visit(race, position):
    race.car.position = position
    return race.step(Drive(), DT)


def run(race, drive, steps):
    for _ in range(steps):
        race.step(drive, DT)


def test_course_units_are_centred_with_y_up():
    assert to_pixels(0, 0) == (480, 320)
    assert to_pixels(1, 1) == (480 + PIXELS_PER_UNIT, 320 - PIXELS_PER_UNIT)


def test_the_course_has_eight_checkpoints_and_the_car_starts_on_the_last(race):
    assert list(race.course.checkpoints) == [to_pixels(*point) for point in CHECKPOINTS]
    assert race.course.radius == pytest.approx(0.2 * PIXELS_PER_UNIT)
    assert (race.car.position, race.car.velocity) == (to_pixels(0, -0.9), (0, 0))
    assert race.step(Drive(), DT) is None


def test_only_the_next_checkpoint_counts(race):
    assert [visit(race, point) for point in race.course.checkpoints[1:]] == [None] * 7
    assert visit(race, race.course.checkpoints[0]) is Passed.CHECKPOINT
    assert race.next_checkpoint == 1


def test_a_checkpoint_is_passed_at_exactly_its_radius(tmp_path):
    file = tmp_path / "exact.toml"
    file.write_text("radius = 0.25\ncheckpoints = [[0, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]")
    race = new_race(file)
    assert visit(race, to_pixels(-0.2501, -1)) is None
    assert visit(race, to_pixels(-0.25, -1)) is Passed.CHECKPOINT


def test_the_last_checkpoint_ends_a_lap_and_three_laps_end_the_race(race):
    for _ in range(3):
        assert not race.finished
        passed = [visit(race, point) for point in race.course.checkpoints]
        assert passed == [Passed.CHECKPOINT] * 7 + [Passed.LAP]
    assert race.finished
    assert [visit(race, point) for point in race.course.checkpoints] == [None] * 8
    # The timer advances before the checkpoint is tested, so a lap includes the step that ends it.
    assert ([lap.steps for lap in race.laps], race.total_steps) == ([8, 8, 8], 24)


def test_the_car_moves_after_the_particle_is_emitted_and_before_the_checkpoint_is_tested(race):
    before = race.car.position = race.road.point(race.road.gates[0] - 20)
    gap = race.course.checkpoints[0] - before
    assert 1 < gap.length - race.course.radius < 8
    race.car.heading, race.car.velocity = gap.angle, gap.normalized() * 600
    assert race.step(Drive(), DT) is Passed.CHECKPOINT
    assert race.orbit.xy[0] == pytest.approx(np.array(before) + race.orbit.velocities[0] * DT, abs=1e-3)


def test_the_throttle_pushes_along_the_heading(race):
    run(race, Drive(throttle=1), 20)
    assert race.car.velocity.angle == pytest.approx(race.car.heading)
    assert 60 < race.car.velocity.length < physics.THRUST_PIXELS_PER_S2 * 20 * DT


@pytest.mark.parametrize(
    ("across", "drive", "decay"),
    [
        (0, Drive(), physics.DRAG_PER_S),
        (0, Drive(brake=1), physics.DRAG_PER_S + physics.BRAKE_PER_S),
        (KERB_PIXELS + 3, Drive(), physics.DRAG_PER_S + physics.GRASS_PER_S),
    ],
    ids=["coasting", "braking", "on grass"],
)
def test_velocity_persists_and_decays(race, across, drive, decay):
    car = race.car
    visit(race, race.road.point(0) + Vec2.from_angle(car.heading + 90, across))
    car.velocity = Vec2.from_angle(car.heading, 100)
    run(race, drive, 6)
    assert car.velocity.length == pytest.approx(100 * math.exp(-decay * 0.1))


def test_the_car_slides_through_a_turn(race):
    run(race, Drive(throttle=1), 40)
    run(race, Drive(steer=-1, throttle=1), 20)
    assert 25 < race.car.velocity.angle - race.car.heading < 60


def test_the_car_bounces_off_a_wall(race):
    car = race.car
    car.heading += 90
    car.velocity = Vec2.from_angle(car.heading, 250)
    while not car.bump:
        race.step(Drive(), DT)
    assert car.velocity.dot(car.bump.normal) == pytest.approx(
        physics.WALL_RESTITUTION * car.bump.speed, rel=0.05
    )
    assert race.road.offset(car.bump.position).length == pytest.approx(WALL_PIXELS, abs=0.1)


def test_no_driving_takes_the_car_through_a_wall(race):
    rng, bumps = np.random.default_rng(0), 0
    for steer in rng.choice([-1, 0, 0, 1], 100):
        for _ in range(20):
            race.step(Drive(steer, 1), DT)
            bumps += bool(race.car.bump)
            assert race.road.offset(race.car.position).length <= WALL_PIXELS - physics.RADIUS_PIXELS + 1e-6
    assert bumps > 20


def test_the_orbit_gains_a_particle_a_step_and_each_lives_thirty(race):
    assert race.orbit.capacity == 30
    for step in range(1, 70):
        race.step(Drive(), DT)
        ages = np.arange(min(step, 29), 0, -1)  # a particle goes as its thirtieth step ends
        assert race.orbit.progress * 30 == pytest.approx(ages, abs=1e-3)


def test_orbit_particles_drift_steadily_within_a_thousandth_a_step(race):
    drifts = []
    for _ in range(300):
        race.step(Drive(), DT)
        per_step = race.orbit.velocities * DT
        travelled = race.orbit.xy - np.array(race.car.position)
        assert travelled == pytest.approx(per_step * race.orbit.progress[:, None] * 30, abs=0.01)
        drifts.append(per_step[-1] / PIXELS_PER_UNIT)
    assert np.abs(drifts).max() <= 0.001 + 1e-9
    assert (np.min(drifts, axis=0) < -0.0009).all()
    assert (np.max(drifts, axis=0) > 0.0009).all()


@pytest.mark.parametrize(
    ("steps", "shown"),
    [(0, "0:00.000"), (1, "0:00.016"), (423, "0:07.050"), (3599, "0:59.983"), (3601, "1:00.016")],
)
def test_times_keep_their_leading_zeros(steps, shown):
    assert clock(steps) == shown


def test_the_ghost_retraces_its_lap_and_moves_between_steps(race):
    best = Lap(2, [Pose(Vec2(0, 0), 0), Pose(Vec2(10, 0), 350), Pose(Vec2(20, 4), 10)])
    assert race.ghost(best, 1) is None
    run(race, Drive(), 2)
    assert race.ghost(best, 0.5) == ((15, 2), 360)
    run(race, Drive(), 1)
    assert race.ghost(best, 1) is None


def test_an_idle_lap_does_not_grow_without_end(race):
    race.lap_steps = MAX_GHOST_STEPS - 5
    run(race, Drive(), 50)
    for point in race.course.checkpoints:
        visit(race, point)
    assert len(race.laps[0].path) == 1 + 5
