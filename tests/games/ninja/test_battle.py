import numpy as np
import pytest
from support.dojo import Dojo

from glcore import Vec2
from glcore.games.ninja.rules.battle import BLAST_RADIUS, LIVES
from glcore.games.ninja.rules.enemies import BOMB, DARUMA, FIREBALL, LANTERN, TENGU, UMBRELLA, WISP
from glcore.games.ninja.rules.missions import MISSIONS
from glcore.games.ninja.view.art import BLANK_MARGINS, frames, picture
from glcore.games.ninja.view.effects import halve


@pytest.fixture
def dojo():
    return Dojo()


@pytest.mark.parametrize(
    ("kind", "by_blade", "by_shuriken"),
    [(LANTERN, True, True), (UMBRELLA, True, False), (WISP, False, True), (TENGU, False, False)],
    ids=lambda value: getattr(value, "name", None),
)
def test_each_enemy_needs_its_own_answer(kind, by_blade, by_shuriken):
    for weapon, kills in ((Dojo.slash, by_blade), (Dojo.throw, by_shuriken)):
        dojo = Dojo()
        enemy = dojo.place(kind)
        weapon(dojo, enemy)
        assert enemy.health == (0 if kills else kind.health)
        assert dojo.battle.score == kills * kind.points


def test_a_daruma_takes_three_cuts_however_slowly_the_blade_goes_through(dojo):
    daruma = dojo.place(DARUMA)
    for health in (2, 1, 0):
        dojo.swipe(*((daruma.position.x + 10, y) for y in range(200, 340, 3)))
        assert daruma.health == health


def test_a_scrubbed_blade_does_less_damage(dojo):
    daruma = dojo.place(DARUMA)
    dojo.swipe(*[(300, 100), (400, 100)] * 5, (300, 100), daruma.position)
    assert daruma.health == pytest.approx(3 - 0.3)


def test_a_scrubbed_blade_cannot_deflect(dojo):
    shot = dojo.place(FIREBALL)
    dojo.swipe(*[(300, 100), (400, 100)] * 5, (300, 100), shot.position)
    assert "glance" in dojo.seen
    assert not shot.returned


def test_one_fast_stroke_cuts_a_whole_row_for_a_rising_combo(dojo):
    for x in (400, 500, 600):
        dojo.place(LANTERN, x)
    dojo.swipe((300, 270), (700, 270))
    assert dojo.battle.score == 100 + 200 + 300
    dojo.step(30)
    dojo.slash(dojo.place(LANTERN))
    assert (dojo.battle.score, dojo.battle.best_combo) == (700, 3)


def test_cutting_a_bomb_costs_a_life(dojo):
    dojo.slash(dojo.place(BOMB))
    assert (dojo.battle.lives, dojo.battle.score) == (LIVES - 1, 0)


def test_a_shuriken_sets_a_bomb_off_among_its_neighbours(dojo):
    near, far = (dojo.place(DARUMA, 480 + BLAST_RADIUS + gap) for gap in (-1, 1))
    dojo.throw(dojo.place(BOMB))
    assert (near.alive, far.health, dojo.battle.lives) == (False, 3, LIVES)


def test_a_tengu_falls_to_its_own_fire(dojo):
    tengu = dojo.battle.spawn(TENGU, Vec2(800, 200))
    dojo.step_until(lambda: any(shot.position.x < 450 for shot in dojo.battle.of_kind(FIREBALL)))
    dojo.slash(dojo.battle.of_kind(FIREBALL)[0])
    dojo.step(60)
    assert "deflect" in dojo.seen
    assert (tengu.alive, dojo.battle.lives) == (False, LIVES)


@pytest.mark.parametrize("kind", [LANTERN, UMBRELLA, WISP, DARUMA, BOMB, TENGU], ids=lambda kind: kind.name)
def test_a_pair_left_alone_wounds_the_hero_once(dojo, kind):
    for _ in range(2):
        dojo.battle.spawn(kind, Vec2(900, 150))
    dojo.step_until(lambda: "hurt" in dojo.seen)
    dojo.step(60)
    assert dojo.battle.lives == LIVES - 1


@pytest.mark.parametrize("number", range(len(MISSIONS)))
def test_a_boss_can_be_cut_only_for_a_while_after_its_wards_are_gone(number):
    dojo, fight = Dojo(number), MISSIONS[number].boss
    boss = dojo.battle.spawn(fight.kind, fight.home)
    dojo.step_until(lambda: dojo.battle.of_kind(fight.ward))
    dojo.slash(boss)
    assert boss.health == fight.kind.health
    for ward in dojo.battle.of_kind(fight.ward):
        dojo.battle.remove(ward)
    dojo.step_until(lambda: boss.dazed)
    dojo.slash(boss)
    assert boss.health == fight.kind.health - 1
    dojo.step_until(lambda: not boss.dazed)
    assert len(dojo.battle.of_kind(fight.ward)) == fight.wards


def test_a_cut_at_any_angle_makes_two_equal_halves_on_either_side_of_it():
    for angle in [*range(0, 360, 45), *np.random.default_rng(0).uniform(0, 360, 50)]:
        normal = Vec2.from_angle(angle)
        corners = halve(Vec2(10, 6), normal)
        area = sum(a.cross(b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)) / 2
        assert area == pytest.approx(30)
        assert min(corner.dot(normal) for corner in corners) > -1e-9


@pytest.mark.parametrize("name", BLANK_MARGINS)
def test_frames_leave_out_none_of_a_pictures_ink(name, gfx):
    kept = sum(np.count_nonzero(gfx.read(frame)[..., 3]) for frame in frames(name))
    assert kept == np.count_nonzero(gfx.read(picture(name))[..., 3])
