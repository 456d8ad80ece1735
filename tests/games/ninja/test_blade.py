import pytest
from support.dojo import Dojo

from glcore.games.ninja.rules.battle import SHURIKEN_IN_FLIGHT
from glcore.games.ninja.rules.enemies import BOMB, LANTERN, WISP
from glcore.games.ninja.rules.field import FIELD


@pytest.fixture
def dojo():
    return Dojo()


def test_the_sword_is_the_standard_trail_of_twenty_points_from_yellow_to_red(dojo):
    for x in range(100, 400, 10):
        dojo.pointer_down(x, 100)
        dojo.step()
    trail = dojo.battle.blade.trail
    assert [point.x for point in trail.points] == list(range(390, 190, -10))
    assert trail.widths[10] / 2 == pytest.approx(10 * (1 - 10 / 20))
    assert trail.colors[[0, 10]].tolist() == [[255, 255, 0, 255], [255, 128, 0, 255]]


def test_hovering_does_not_slash(dojo):
    lantern = dojo.place(LANTERN)
    for x in (300, 480, 700):
        dojo.pointer_move(x, 270)
        dojo.step()
    assert lantern.alive


def test_a_shaky_tap_on_a_bomb_throws_and_does_not_cut(dojo):
    dojo.place(BOMB)
    dojo.swipe((480, 270), (485, 272), (488, 275))
    dojo.step(30)
    assert dojo.seen == ["throw", "kill", "blast"]


def test_a_swipe_that_returns_to_its_start_throws_nothing(dojo):
    dojo.swipe((480, 270), (600, 270), (480, 270))
    assert dojo.seen == ["slash"]


def test_only_so_many_shuriken_fly_at_once(dojo):
    for _ in range(SHURIKEN_IN_FLIGHT + 3):
        dojo.click(900, 300)
        dojo.step()
    assert dojo.seen.count("throw") == SHURIKEN_IN_FLIGHT


@pytest.mark.parametrize(
    ("right", "slash", "throw"),
    [("right", "z", "x"), ("d", "space", "k"), ("pad_stick_right", "pad_a", "pad_x")],
)
def test_keys_and_pad_steer_a_reticle_to_slash_and_throw(dojo, right, slash, throw):
    lantern, wisp = dojo.place(LANTERN, 760), dojo.place(WISP, 760)
    dojo.tap(slash)
    dojo.step(20)
    assert lantern.alive
    dojo.press(right)
    dojo.step_until(lambda: dojo.battle.blade.reticle.x > 730)
    dojo.release(right)
    dojo.step(10)
    dojo.tap(slash)
    dojo.step(20)
    assert (lantern.alive, wisp.alive) == (False, True)
    dojo.tap(throw)
    dojo.step(40)
    assert not wisp.alive


def test_the_reticle_stays_on_screen_and_hides_when_the_pointer_is_used(dojo):
    dojo.press("up")
    dojo.step(120)
    dojo.release("up")
    assert dojo.battle.blade.steered
    assert dojo.battle.blade.reticle in FIELD
    dojo.click(5, 5)
    dojo.step()
    assert not dojo.battle.blade.steered
