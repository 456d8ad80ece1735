import numpy as np
import pytest

from glcore import Controls, Trail, Vec2


def drawn(points, **options):
    trail = Trail(**options)
    for point in points:
        trail.add(*point)
        trail.update(1 / 60)
    return trail


def line(count, **options):
    return drawn([(3 * i, 32) for i in range(count)], **options)


def step(trail, controls):
    controls.input.advance()
    trail.follow(controls.input)
    trail.update(1 / 60)


def test_keeps_the_last_twenty_positions_newest_first():
    assert line(25).points == [(3 * i, 32) for i in range(24, 4, -1)]


@pytest.mark.parametrize("n", [2, 4, 7, 20])
def test_half_widths(n):
    expected = [10 * (0.22 * i if i < 4 else 1 - i / n) for i in range(n - 1)] + [0]
    assert line(n).widths / 2 == pytest.approx(expected)


@pytest.mark.parametrize("n", [5, 20])
def test_colour_runs_from_yellow_to_red_and_the_last_point_fades_out(n):
    expected = [(255, 255 * (1 - i / n), 0, 255 * (i < n - 1)) for i in range(n)]
    assert np.abs(line(n).colors - np.array(expected)).max() <= 0.5


def test_length_width_and_colours_are_parameters():
    trail = line(30, length=10, width=40, color="white", tail_color="blue")
    assert (len(trail), trail.widths[5], trail.colors[2].tolist()) == (10, 20, [204, 204, 255, 255])


def test_a_step_without_movement_loses_the_oldest_point():
    trail = line(3)
    trail.add(6, 32)
    trail.update(1 / 60)
    assert trail.points == [(6, 32), (3, 32)]


@pytest.mark.parametrize(("turn", "power"), [(119, 1), (121, 0.8), (-121, 0.8), (180, 0.8)])
def test_only_a_turn_over_120_degrees_weakens_it(turn, power):
    assert drawn([(-9, 0), (0, 0), Vec2.from_angle(turn, 9)]).power == power


def test_scrubbing_thins_the_blade_down_to_a_floor():
    powers = [drawn([(9 * (i % 2), 0) for i in range(turns + 2)]).power for turns in range(8)]
    assert powers == pytest.approx([max(0.8**turns, 0.3) for turns in range(8)])
    assert drawn([(9 * (i % 2), 0) for i in range(20)]).widths == pytest.approx(line(20).widths * 0.3)


def test_follows_drags_but_not_hovering_and_each_stroke_starts_afresh():
    trail, controls = Trail(), Controls()
    controls.pointer_move(5, 5)
    controls.pointer_move(50, 5)
    controls.pointer_down(0, 0)
    controls.pointer_move(9, 0)
    controls.pointer_up(1, 0)
    controls.pointer_move(70, 70)
    step(trail, controls)
    assert (trail.points, trail.power) == ([(1, 0), (9, 0), (0, 0)], 0.8)
    controls.pointer_down(30, 30)
    step(trail, controls)
    assert (trail.points, trail.power, trail.swept) == ([(30, 30)], 1, [])


def test_a_drag_that_ended_unseen_does_not_turn_hovering_into_a_slash():
    trail, controls = Trail(), Controls()
    controls.pointer_down(0, 0)
    step(trail, controls)
    controls.pointer_up()
    controls.input.advance()  # as under a pause menu
    controls.pointer_move(50, 50)
    step(trail, controls)
    assert not trail.swept


def test_a_slash_after_holding_still_starts_where_the_pointer_rested():
    trail, controls = Trail(), Controls()
    controls.pointer_down(0, 0)
    for _ in range(30):
        step(trail, controls)
    controls.pointer_move(100, 0)
    step(trail, controls)
    assert trail.swept == [(0, 0, 100, 0)]


def test_a_fast_slash_hits_what_it_jumped_over_but_only_in_that_step():
    trail, enemies = drawn([(0, 0), (600, 0)]), [(300, 4), (300, 5), (700, 0)]
    assert trail.hits(enemies, 5).tolist() == [True, False, False]
    trail.update(1 / 60)
    assert not trail.hits(enemies, 5).any()


def test_fewer_than_two_points_draw_nothing(gfx):
    line(1).draw(gfx)
    assert gfx.finish().draw_calls == 0


def test_is_one_strip_set_at_right_angles_to_its_path(gfx):
    gfx.clear("black")
    line(20).draw(gfx)
    assert gfx.finish().draw_calls == 1
    column = gfx.read()[:, 3 * (19 - 10)].astype(float)  # point 10 of 20
    assert column[:, 0].sum() / 255 == pytest.approx(10, abs=0.6)
    assert column[32, :3] == pytest.approx((255, 128, 0), abs=4)
    assert column[:32, 0] == pytest.approx(column[:31:-1, 0], abs=2)


@pytest.mark.parametrize("updates", [1, 3, 6, 25])
def test_a_resting_trail_shrinks_with_time_however_often_it_is_updated(updates):
    trail = drawn([(x, 0) for x in range(20)])
    trail.update(0)
    for _ in range(updates):
        trail.update(0.1 / updates)
    assert len(trail) == 20 - 6
