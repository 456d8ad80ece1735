"""Polygons, paths, arcs and ellipses, against areas worked out by supersampling."""

import copy

import numpy as np
import pytest
from support.pixels import assert_close, coverage, render

from glcore import Gradient, Path

FINE = 16


def ink(gfx, draw):
    return render(gfx, draw)[..., 0].astype(float)


def assert_covers(gfx, draw, inside, tolerance=22):
    actual, expected = ink(gfx, draw), coverage(inside, fine=FINE)
    assert_close(actual, expected, tolerance)
    assert abs(actual.sum() - expected.sum()) < 0.01 * expected.sum() + 255


def winding(points, x, y):
    turns = np.zeros(x.shape, int)
    for (x0, y0), (x1, y1) in zip(points, np.roll(points, -1, axis=0), strict=True):
        side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        turns += ((y0 <= y) & (y < y1) & (side > 0)) * 1 - ((y1 <= y) & (y < y0) & (side < 0))
    return turns


def distance(points, x, y):
    """To the nearest of the lines between the points."""
    where, nearest = (x + 1j * y).astype(np.complex64), np.inf
    corners = (np.asarray(points) @ [1, 1j]).astype(np.complex64)
    for start, span in zip(corners, np.diff(corners), strict=False):
        along = ((where - start) / span).real.clip(0, 1)
        nearest = np.minimum(nearest, abs(where - start - along * span))
    return nearest


def through(points):
    path = Path().move_to(*points[0])
    for point in points[1:]:
        path.line_to(*point)
    return path


def bezier(points, count):
    t = np.linspace(0, 1, count)[:, None]
    return (
        (1 - t) ** 3 * points[0]
        + 3 * t * (1 - t) ** 2 * points[1]
        + 3 * t * t * (1 - t) * points[2]
        + t**3 * points[3]
    )


@pytest.fixture
def api():
    """Coverage is worked out on the CPU, so one API will do."""
    return "auto"


@pytest.mark.parametrize("seed", range(6))
def test_random_polygons_cover_their_area_by_either_rule(gfx, seed):
    points = np.random.default_rng(seed).uniform(-20, 84, (3 + 2 * seed, 2))
    assert_covers(gfx, lambda: gfx.polygon(points, "white"), lambda x, y: winding(points, x, y) != 0, 12)
    assert_covers(
        gfx,
        lambda: gfx.path(through(points), "white", rule="evenodd"),
        lambda x, y: winding(points, x, y) % 2,
        12,
    )


def test_a_needle_fades_evenly(gfx):
    columns = ink(gfx, lambda: gfx.polygon([(2, 10), (62, 14), (62, 15)], "white")).sum(axis=0) / 255
    assert_close(columns[2:62], (np.arange(60) + 0.5) / 60, 0.01)


@pytest.mark.parametrize("seed", range(4))
def test_a_round_stroke_is_all_within_half_its_width_and_evenly_tinted(gfx, seed):
    points, width = np.random.default_rng(seed).uniform(4, 60, (4, 2)), (0.5, 3, 9, 20)[seed]
    curve = Path().move_to(*points[0]).curve_to(*points[1:].ravel())
    for path, line in ((through(points), points), (curve, bezier(points, 40))):
        actual = ink(gfx, lambda: gfx.path(path, "white", stroke=width, join="round", cap="round", alpha=0.5))
        assert_close(actual, coverage(lambda x, y: distance(line, x, y) < width / 2) / 2, 18)
        assert actual.max() <= 128


@pytest.mark.parametrize(
    ("join", "corner"),
    [
        ("miter", lambda x, y: x > 0),
        ("round", lambda x, y: np.hypot(x, y) < 8),
        ("bevel", lambda x, y: x + y < 8),
    ],
)
@pytest.mark.parametrize("cap", ["butt", "square"])
def test_joins_and_caps(gfx, join, corner, cap):
    start = 8 if cap == "square" else 16

    def inside(x, y):
        arms = (x > start) & (x < 48) & (abs(y - 48) < 8) | (y > start) & (y < 48) & (abs(x - 48) < 8)
        return arms | (x > 48) & (y > 48) & (x < 56) & (y < 56) & corner(x - 48, y - 48)

    path = Path.from_svg("M16 48H48V16")
    assert_covers(gfx, lambda: gfx.path(path, "white", stroke=16, join=join, cap=cap), inside, 12)


def test_a_mitre_of_over_four_widths_is_bevelled(gfx):
    for rise, tip in ((9, 32 + 2 * np.hypot(30, 9) / 9), (7, 32.5)):
        frame = ink(
            gfx, lambda: gfx.path(through([(2, 32 - rise), (32, 32), (2, 32 + rise)]), "white", stroke=4)
        )
        assert frame.any(axis=0).nonzero()[0].max() == int(tip)


@pytest.mark.parametrize(("dash", "offset"), [((6, 4), 0), ((6, 4), -13), (5, 2), ((7, 1, 2), 0.5)])
def test_dashes_run_on_round_corners(gfx, dash, offset):
    ends = np.cumsum(np.tile(dash, 2))

    def inside(x, y):
        along = np.where(y < 10, x - 4, 50 + y - 8)
        on = np.searchsorted(ends, (along + offset) % ends[-1], "right") % 2 == 0
        return on & ((abs(y - 8) < 1) & (x > 4) & (x < 52) | (abs(x - 54) < 1) & (y > 10) & (y < 60))

    path = Path.from_svg("M4 8H54V60")
    actual = ink(gfx, lambda: gfx.path(path, "white", stroke=2, dash=dash, dash_offset=offset))
    actual[:10, 52:] = 0
    assert_close(actual, coverage(inside), 1)


def test_dashes_of_no_length_are_dots_and_a_closed_dash_turns_its_first_corner(gfx):
    dots = Path.from_svg("M8 32H60 M32 8z")
    assert_covers(
        gfx,
        lambda: gfx.path(dots, "white", stroke=6, cap="round", dash=(0, 16)),
        lambda x, y: (np.hypot(x % 16 - 8, y - 32) < 3) | (np.hypot(x - 32, y - 8) < 3),
    )
    square = Path.from_svg("M12 12H52V52H12z")
    assert ink(gfx, lambda: gfx.path(square, "white", stroke=8, dash=(20, 20), dash_offset=10))[9, 9] == 255


@pytest.mark.parametrize(("start", "end"), [(0, 90), (200, 160), (-30, 400), (350, 10)])
@pytest.mark.parametrize("stroke", [0, 7])
def test_an_arc_runs_clockwise_and_its_stroke_grows_inward(gfx, start, end, stroke):
    def inside(x, y):
        reach, turn = np.hypot(x - 32, y - 31), np.degrees(np.arctan2(y - 31, x - 32))
        swept = (turn - start) % 360 <= (360 if end - start >= 360 else (end - start) % 360)
        return swept & (reach < 28) & (reach > 28 - (stroke or 28))

    assert_covers(gfx, lambda: gfx.arc(32, 31, 28, start, end, "white", stroke=stroke), inside)


def test_a_curve_is_true_when_enlarged_ten_thousand_times(gfx):
    def draw():
        gfx.translate(32 - 1e4 * np.cos(0.7), 32 - 1e4 * np.sin(0.7))
        gfx.scale(1e4)
        gfx.arc(0, 0, 1, 10, 80, "white")

    assert_covers(
        gfx, draw, lambda x, y: np.hypot(x - 32 + 1e4 * np.cos(0.7), y - 32 + 1e4 * np.sin(0.7)) < 1e4
    )


@pytest.mark.parametrize("api", ["gl", "gles"])
@pytest.mark.parametrize(
    ("across", "down", "stroke"), [(28, 12, 0), (9, 30, 4), (28, 12, 8), (20, 20, 3), (30, 1.5, 0)]
)
def test_an_ellipse_has_a_rim_of_even_width(gfx, across, down, stroke):
    turns = np.linspace(0, np.pi / 2, 30)
    rim = np.column_stack([across * np.cos(turns), down * np.sin(turns)])

    def inside(x, y):
        x, y = abs(x - 32.3), abs(y - 31.8)
        return (np.hypot(x / across, y / down) < 1) & (distance(rim, x, y) < stroke if stroke else True)

    actual = ink(gfx, lambda: gfx.ellipse(32.3, 31.8, across, down, "white", stroke=stroke))
    # The worst pixels are at sharp tips, which one distance cannot describe.
    errors = np.sort(abs(actual - coverage(inside)), axis=None)
    assert errors[-1] < 70
    assert errors[-9] < 24


def test_a_path_is_captured_at_the_call_and_a_copy_is_its_own(gfx):
    path = Path.from_svg("M0 0H9V9H0")
    twin = copy.copy(path)
    with gfx.record() as picture:
        gfx.path(path, "white")
    path.line_to(60, 60)
    assert (
        ink(gfx, lambda: gfx.draw_picture(picture)).sum()
        == ink(gfx, lambda: gfx.path(twin, "white")).sum()
        == 81 * 255
    )


@pytest.mark.parametrize("api", ["gl", "gles"])
@pytest.mark.parametrize(
    "cover",
    [
        lambda gfx, paint: gfx.rect(-99, -99, 300, 300, paint),
        lambda gfx, paint: gfx.circle(0, 0, 99, paint),
        lambda gfx, paint: gfx.ellipse(0, 0, 99, 200, paint),
        lambda gfx, paint: gfx.line(-99, 0, 99, 0, paint, stroke=200),
        lambda gfx, paint: gfx.polygon([(-999, -99), (999, -99), (0, 999)], paint),
        lambda gfx, paint: gfx.path(Path.from_svg("M0 -99V99"), paint, stroke=200),
    ],
)
def test_gradients_follow_the_matrix_and_mix_premultiplied_colour(gfx, cover, monkeypatch):
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
    gfx.translate(30, 20)
    gfx.rotate(90)
    gfx.scale(2)
    down, across = np.mgrid[:64, :64] + 0.5
    x, y = (down - 20) / 2, (30 - across) / 2
    linear = Gradient.linear((-5, 0), (10, 5), ["red", "#00ff0000", "blue"])
    radial = Gradient.radial((3, -2), 15, ["red", "transparent", "blue"], stops=[0.2, 0.3, 0.9])
    for paint, along, stops in (
        (linear, ((x + 5) * 15 + y * 5) / 250, [0, 0.5, 1]),
        (radial, np.hypot(x - 3, y + 2) / 15, [0.2, 0.3, 0.9]),
    ):
        expected = np.dstack(
            [np.interp(along, stops, levels) for levels in ([255, 0, 0], [0] * 3, [0, 0, 255])]
        )
        assert_close(render(gfx, lambda: cover(gfx, paint))[..., :3], expected, 2.5)


LINE = Path.from_svg("M0 0L9 9")


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda gfx: gfx.path(Path(), "red"), ValueError, "path is empty"),
        (lambda gfx: gfx.path("M0 0L9 9", "red"), TypeError, "from_svg"),
        (lambda gfx: Path().line_to(1, 1), ValueError, "move_to"),
        (lambda gfx: Path().move_to(np.nan, 1), ValueError, "finite"),
        (lambda gfx: gfx.path(LINE, "red", join="sharp"), ValueError, "join is 'sharp'"),
        (lambda gfx: gfx.path(LINE, "red", cap=None), ValueError, "cap is None"),
        (lambda gfx: gfx.path(LINE, "red", rule="odd"), ValueError, "rule is 'odd'"),
        (lambda gfx: gfx.path(LINE, "red", stroke=1, dash=(0, 0)), ValueError, "dash is"),
        (lambda gfx: gfx.path(LINE, "red", stroke=1, dash=(3, -1)), ValueError, "dash is"),
        (lambda gfx: gfx.path(LINE, "red", stroke=1, dash=(0, 1e-30)), ValueError, "200,000 dashes"),
        (lambda gfx: gfx.ellipse(0, 0, -1, 1, "red"), ValueError, "radius_x is -1"),
        (lambda gfx: Gradient.linear((0, 0), (0, 0), ["red", "blue"]), ValueError, "two different points"),
        (lambda gfx: Gradient.radial((0, 0), 1, "red"), ValueError, "give a list"),
        (lambda gfx: Gradient.radial((0, 0), 1, ["red", "blue"], [1, 0]), ValueError, "in order"),
        (lambda gfx: gfx.text("a", 0, 0, Gradient.radial((0, 0), 1, ["red"])), TypeError, "shapes and paths"),
    ],
)
def test_a_mistake_is_named_and_the_next_shape_is_right(gfx, mistake, error, message):
    with pytest.raises(error, match=message):
        mistake(gfx)
    assert ink(gfx, lambda: gfx.path(Path.from_svg("M0 4H9"), "white", stroke=2, dash=99)).sum() == 18 * 255


def test_a_path_can_grow_after_it_has_been_refused(gfx):
    path = Path().move_to(0, 0).line_to(1e6, 0)
    with pytest.raises(ValueError, match="dashes") as refusal:
        gfx.path(path, "white", stroke=1, dash=(0, 1))
    assert refusal.traceback  # which is still held, with all that its frames refer to
    assert path.line_to(3, 4).end == (3, 4)
