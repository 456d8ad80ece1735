import pytest
from support.shooter import playing


@pytest.fixture
def play():
    with playing() as (sim, world):
        yield sim, world.ship


def test_it_starts_at_320_400_and_waits_for_a_device(play):
    sim, ship = play
    sim.step(10)
    assert sim.game.size == (640, 480)
    assert (ship.position, ship.tilt) == ((320, 400), 0)


def test_it_covers_15_percent_of_the_way_to_the_pointer_and_tilts_by_twice_that(play):
    sim, ship = play
    sim.pointer_move(420, 100)
    x = 320
    for _ in range(10):
        sim.step()
        move = (420 - x) * 0.15
        x += move
        assert (*ship.position, ship.tilt) == pytest.approx((x, 400, 2 * move))


@pytest.mark.parametrize(("pointer_x", "tilt", "limit"), [(0, -75, 40), (640, 75, 600)])
def test_its_tilt_and_place_have_limits(play, pointer_x, tilt, limit):
    sim, ship = play
    sim.pointer_move(pointer_x, 400)
    sim.step()
    assert ship.tilt == tilt
    sim.step(60)
    assert ship.position.x == limit


@pytest.mark.parametrize(
    ("right", "up"),
    [("right", "up"), ("d", "w"), ("pad_right", "pad_up"), ("pad_stick_right", "pad_stick_up")],
)
def test_keys_and_pad_move_it_on_both_axes_and_no_faster_on_a_diagonal(play, right, up):
    sim, ship = play
    sim.press(right)
    sim.step()
    straight = ship.velocity
    sim.press(up)
    sim.step()
    assert straight.x > 0 == straight.y
    assert ship.velocity == pytest.approx(straight.rotated(-45))


def test_half_a_stick_is_half_the_speed(play):
    sim, ship = play
    sim.analog("pad_stick_left", 0.5)
    sim.step(10)
    assert ship.position == (320 - 10 * 4.5 / 2, 400)


def test_the_device_used_last_steers(play):
    sim, ship = play
    sim.pointer_move(500, 0)
    sim.step(5)
    sim.press("left")
    sim.step(5)
    sim.release("left")
    left_at = ship.position
    sim.step(20)
    assert ship.position == left_at
    sim.pointer_move(501, 0)
    sim.step(60)
    assert ship.position.x == pytest.approx(501, abs=0.1)


@pytest.mark.parametrize("button", ["space", "z", "mouse_left", "pad_a", "pad_right_trigger"])
def test_a_press_shoots_straight_up(play, button):
    sim, ship = play
    sim.tap(button)
    sim.step()
    ((x, y),) = ship.bolts.pool.xy.tolist()
    sim.step(5)
    assert ship.bolts.pool.xy.tolist() == [[x, y - 5 * 12]]


def test_holding_fire_repeats(play):
    sim, ship = play
    sim.press("space")
    sim.step(24)
    assert len(ship.bolts.pool) == 4


def test_stage_one_holds_ten_shots_and_skips_the_rest(play):
    sim, ship = play
    counts = []
    for _ in range(13):
        sim.tap("space")
        sim.step()
        counts.append(len(ship.bolts.pool))
    assert counts == [*range(1, 11), 10, 10, 10]
    assert ship.bolts.pool.xy[-1, 1] == 400 - 18 - 3 * 12
