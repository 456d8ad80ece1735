import math

import numpy as np
import pytest

import glcore
from glcore import Particles, Texture

DT = 1 / 60


def square():
    return Texture(np.full((4, 4, 4), 255, np.uint8))


def advance(particles, steps):
    for _ in range(steps):
        particles.update(DT)


def picture(gfx, particles):
    gfx.clear("black")
    particles.draw(gfx)
    return gfx.read()[..., :3].astype(int)


def test_a_particle_lives_for_exactly_its_life():
    particles = Particles(life=0.5)
    particles.emit(3)
    advance(particles, 29)
    assert len(particles) == 3
    advance(particles, 1)
    assert len(particles) == 0


def test_the_rate_is_kept_and_capacity_is_never_passed():
    slow, fast = Particles(rate=7, life=99), Particles(capacity=100, rate=1e12)
    advance(slow, 600)
    advance(fast, 2)
    assert (len(slow), len(fast), fast.emit(5)) == (70, 100, 0)


def test_a_stream_is_evenly_spaced_however_it_is_stepped():
    for steps in (1, 10):
        particles = Particles(rate=100, speed=100, direction=0, life=9)
        for _ in range(steps):
            particles.update(1 / steps)
        assert particles.xy[:, 0] == pytest.approx(np.arange(100, 0, -1), abs=1e-3)


def test_one_long_step_leaves_only_the_living():
    particles = Particles(capacity=5000, rate=1000, life=(0.5, 1.5))
    particles.update(100)
    assert len(particles) == pytest.approx(1000, abs=40)
    assert particles.progress.max() < 1


def test_gravity_gives_a_parabola_and_drag_a_decay():
    thrown = Particles(x=5, velocity=(30, -100), gravity=200, life=9)
    slowed = Particles(velocity=(100, 0), drag=2, life=9)
    for particles in (thrown, slowed):
        particles.emit()
        advance(particles, 60)
    assert thrown.xy[0] == pytest.approx((35, 0), abs=1e-3)
    assert slowed.velocities[0, 0] == pytest.approx(100 * math.exp(-2), rel=1e-4)


def test_births_fill_their_ranges():
    particles = Particles(capacity=2000, speed=(10, 20), direction=(0, 90), radius=5, x=50)
    particles.emit(2000)
    speeds, reach = np.hypot(*particles.velocities.T), np.hypot(*(particles.xy - (50, 0)).T)
    assert (speeds.min(), speeds.max(), reach.max()) == pytest.approx((10, 20, 5), abs=0.05)
    assert (particles.velocities >= 0).all()


def test_the_seed_decides_everything():
    def positions(seed):
        particles = Particles(rate=500, speed=(0, 99), life=(0.1, 1), seed=seed)
        advance(particles, 20)
        return particles.xy.tolist()

    assert positions(1) == positions(1) != positions(2)


def test_an_orbit_of_one_particle_a_step_swells_and_fades(gfx):
    orbit = Particles(square(), 30, life=0.5, alpha=lambda t: math.sin(math.pi * t), size=2, blend="add")
    for step in range(90):
        assert orbit.emit(1, 1 + 2 * (step % 30), 9) == 1
        orbit.update(DT)
    expected = [255 * math.sin(math.pi * age / 30) for age in range(30, 0, -1)]
    assert picture(gfx, orbit)[9, :60:2, 0] == pytest.approx(expected, abs=1)


def test_size_and_colour_follow_their_curves(gfx):
    particles = Particles(square(), x=32, y=32, size=(4, 36), color=("red", (0, 0, 255)))
    particles.emit()
    particles.update(0.25)
    pixels = picture(gfx, particles)
    assert pixels.any(axis=2).sum() == 12 * 12
    assert pixels[32, 32] == pytest.approx((191, 0, 64), abs=1)


@pytest.mark.parametrize("textured", [True, False])
def test_bursts_keep_their_own_place_and_colour_in_one_call(gfx, textured):
    particles = Particles(square() if textured else None, x=50, y=50, color=(255, 128, 255))
    particles.emit(1, 10, 10, color="red")
    particles.emit(1, 30, 10, color="lime")
    particles.emit()
    pixels = picture(gfx, particles)
    assert pixels[[10, 10, 50], [10, 30, 50]].tolist() == [[255, 0, 0], [0, 128, 0], [255, 128, 255]]
    assert gfx.finish().draw_calls == 1


def test_spin_turns_the_texture(gfx):
    particles = Particles(Texture(np.full((2, 20, 4), 255, np.uint8)), x=32, y=32, spin=180)
    particles.emit()
    particles.update(0.5)
    pixels = picture(gfx, particles)
    assert (pixels[40, 32, 0], pixels[32, 40, 0]) == (255, 0)


@pytest.mark.parametrize(
    "wrong",
    [{"life": 0}, {"rate": -1}, {"speed": (1, 2, 3)}, {"alpha": []}, {"velocity": 3}, {"size": math.nan}],
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Particles(**wrong)


def test_arrays_make_a_burst_for_each_row_until_it_is_full(gfx):
    sparks = glcore.Particles(capacity=7)
    assert sparks.emit([1, 0, 2], [8, 20, 30], 9, color=["red", "lime", "blue"]) == 3
    assert sparks.emit(3, np.array([40, 50]), np.array([20, 30])) == 4
    assert sparks.emit(3, [], []) == 0
    assert sparks.xy.tolist() == [[8, 9], [30, 9], [30, 9], [40, 20], [40, 20], [40, 20], [50, 30]]
    sparks.draw(gfx)
    assert gfx.read()[9, [8, 30], :3].tolist() == [[255, 0, 0], [0, 0, 255]]
    with pytest.raises(ValueError, match="y has 3 values but there are 2 rows"):
        sparks.emit(1, [1, 2], [1, 2, 3])


def test_a_stream_of_the_default_capacity_skips_no_birth():
    default, roomy = (glcore.Particles(None, capacity, rate=900, life=3) for capacity in (None, 10_000))
    for _ in range(200):
        default.update(1 / 60)
        roomy.update(1 / 60)
    assert len(default) == len(roomy) == pytest.approx(900 * 3, abs=1)


def test_a_point_is_not_taken_for_the_x_of_two_bursts():
    with pytest.raises(TypeError, match=r"\*point"):
        glcore.Particles().emit(5, glcore.Vec2(10, 20))
