import numpy as np
import pytest
from PIL import Image, ImageFilter
from support.pixels import assert_close, assert_pixel, coverage, ink_box, noise, render

import glcore


def rounded_box(x, y, half_width, half_height, radius):
    out_x, out_y = np.abs(x) - half_width + radius, np.abs(y) - half_height + radius
    return np.hypot(out_x.clip(0), out_y.clip(0)) <= radius


def distance_to_path(x, y, points):
    here, path = x + 1j * y, np.array([complex(*point) for point in points])
    starts, spans = path[:-1], np.diff(path)
    along = ((here[..., None] - starts) * spans.conj()).real / np.maximum(abs(spans) ** 2, 1e-9)
    return abs(here[..., None] - starts - spans * along.clip(0, 1)).min(axis=-1)


def winding(x, y, points):
    corners = np.array([complex(*point) for point in points]) - (x + 1j * y)[..., None]
    return np.rint(np.angle(np.roll(corners, -1, -1) / corners).sum(-1) / (2 * np.pi))


@pytest.mark.parametrize("stroke", [0, 0.5, 4, 50])
def test_a_circle_covers_its_area(gfx, stroke):
    gfx.clear()
    gfx.circle(30.3, 33.6, 20, "white", stroke=stroke)
    inner = 20 - stroke if stroke else -1
    expected = coverage(
        lambda x, y: (np.hypot(x - 30.3, y - 33.6) < 20) & (np.hypot(x - 30.3, y - 33.6) > inner)
    )
    assert_close(gfx.read()[..., 0], expected, 28)
    assert gfx.read()[..., 0].sum(dtype=float) == pytest.approx(expected.sum(), rel=0.02)


def test_a_stretched_circle_keeps_a_one_pixel_edge(gfx):
    gfx.clear()
    gfx.translate(32, 32)
    gfx.scale(28, 7)
    gfx.circle(0, 0, 1, "white")
    assert_close(gfx.read()[..., 0], coverage(lambda x, y: np.hypot((x - 32) / 28, (y - 32) / 7) < 1), 28)


def test_a_rounded_outline_grows_inward(gfx):
    gfx.clear()
    gfx.rect(8, 12, 48, 40, "white", radius=10, stroke=3)
    expected = coverage(
        lambda x, y: rounded_box(x - 32, y - 32, 24, 20, 10) & ~rounded_box(x - 32, y - 32, 21, 17, 7)
    )
    assert_close(gfx.read()[..., 0], expected, 24)


def test_a_square_outline_on_whole_pixels_is_exact(gfx):
    gfx.clear()
    gfx.rect(4, 6, 20, 10, "white", stroke=2)
    expected = np.zeros((64, 64))
    expected[6:16, 4:24] = 255
    expected[8:14, 6:22] = 0
    assert_close(gfx.read()[..., 0], expected)


def test_a_plain_rectangle_is_hard_until_it_is_turned(gfx):
    assert set(np.unique(render(gfx, lambda: gfx.rect(3.3, 4.7, 20.5, 10.2, "white")))) == {0, 255}
    assert ink_box(render(gfx, lambda: gfx.rect(20, 20, -10, -5, "white"))) == (10, 15, 20, 20)
    assert len(np.unique(render(gfx, lambda: (gfx.rotate(10), gfx.rect(20, 10, 30, 20, "white"))))) > 20


@pytest.mark.parametrize("stroke", [0.3, 1, 6])
def test_a_line_covers_its_area(gfx, stroke):
    gfx.clear()
    gfx.line(8, 10, 56, 46, "white", stroke=stroke)
    expected = coverage(
        lambda x, y: (
            (abs(0.8 * (x - 32) + 0.6 * (y - 28)) < 30) & (abs(0.8 * (y - 28) - 0.6 * (x - 32)) < stroke / 2)
        )
    )
    assert_close(gfx.read()[..., 0], expected, 50)
    assert gfx.read()[..., 0].sum(dtype=float) == pytest.approx(60 * stroke * 255, rel=0.03)


@pytest.mark.parametrize("count", [20, 5000])
def test_circles_equals_a_loop_of_circles(gfx, count):
    rng = np.random.default_rng(2)
    xy, radius, color = (
        rng.uniform(0, 64, (count, 2)),
        rng.uniform(0, 3, count),
        rng.integers(0, 256, (count, 4)),
    )
    loop = render(gfx, lambda: [gfx.circle(*xy[n], radius[n], color[n]) for n in range(count)])
    assert_close(render(gfx, lambda: gfx.circles(xy, radius, color)), loop)


@pytest.mark.parametrize("alpha", [1, 0.5])
@pytest.mark.parametrize("back", [30, 34, 50])
def test_a_hairpin_has_no_spike_gap_or_double_blend(gfx, alpha, back):
    points = [(-20, 30), (20, 30), (20, 30), (40, 30), (40, 30), (-20, back)]
    gfx.clear()
    gfx.polyline(points, "white", stroke=20, alpha=alpha)
    y, x = np.mgrid[:64, :64] + 0.5
    distance, frame = distance_to_path(x, y, points), gfx.read()[..., 0]
    assert_close(frame[distance < 9], 255 * alpha)
    assert not frame[distance > 15].any()
    assert frame.max() <= 255 * alpha + 1


def test_a_closed_polyline_has_square_corners_and_a_hole(gfx):
    gfx.clear()
    gfx.polyline([(10, 10), (50, 10), (50, 50), (10, 50)], "white", stroke=8, closed=True)
    expected = np.zeros((64, 64))
    expected[6:54, 6:54] = 255
    expected[14:46, 14:46] = 0
    assert_close(gfx.read()[..., 0], expected, 2)


@pytest.mark.parametrize("stroke", [2, 6])
def test_nan_leaves_a_gap_in_a_polyline(gfx, stroke):
    gfx.polyline([(0, 8), (20, 8), (np.nan, np.nan), (40, 8), (60, 8)], "white", stroke=stroke)
    assert gfx.read()[8, [10, 30, 50], 3].tolist() == [255, 0, 255]


@pytest.mark.parametrize("seed", range(12))
def test_random_polygons_fill_evenly_by_the_non_zero_rule(gfx, seed):
    points = np.random.default_rng(seed).uniform(2, 62, (4 + seed // 2, 2))
    gfx.clear()
    gfx.polygon(points, "white", alpha=0.5)
    y, x = np.mgrid[:64, :64] + 0.5
    clear_of_edges = distance_to_path(x, y, [*points, points[0]]) > 2
    frame = gfx.read()[..., 0]
    assert_close(frame[clear_of_edges], 127.5 * (winding(x, y, points) != 0)[clear_of_edges])
    assert np.count_nonzero(frame > 140) <= 3  # Only where the outline touches itself can rims overlap.
    assert frame.sum(dtype=float) == pytest.approx(
        coverage(lambda x, y: winding(x, y, points) != 0, fine=3).sum() / 2, rel=0.1
    )


def test_a_triangle_that_leaves_the_canvas_keeps_its_colours(gfx):
    for lean in np.geomspace(1e-6, 1e-2, 9):
        gfx.triangles([(10, -300), (10 + lean, 364), (900, 32)], ["black", "red", "black"])
        assert_close(gfx.read()[:, 10, 0], (np.arange(64) + 300.5) / 664 * 255, 2)


def test_a_strip_blends_its_vertices_colours(gfx):
    gfx.strip([(0, 0), (0, 64), (64, 0), (64, 64)], ["red", "red", "blue", "blue"])
    ramp = (np.arange(64) + 0.5) / 64 * 255
    assert_close(gfx.read()[20], np.column_stack([255 - ramp, 0 * ramp, ramp, 0 * ramp + 255]))


def test_textured_triangles_map_a_region(gfx):
    image = noise(0, 32, 32, opaque=True)
    uv = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
    region = glcore.Texture(image).region(8, 4, 16, 16)
    gfx.triangles(uv * 16, "white", indices=[[0, 1, 2], [2, 1, 3]], uv=uv, texture=region)
    assert_close(gfx.read()[:16, :16], image[4:20, 8:24])


def test_a_ribbon_takes_a_width_and_colour_for_each_point(gfx):
    gfx.clear()
    gfx.ribbon([(0, 32), (32, 32), (32, 32), (64, 32)], [0, 20, 20, 40], ["red", "red", "red", "lime"])
    assert_close(gfx.read()[..., :2].sum(axis=2), coverage(lambda x, y: abs(y - 32) < x * 20 / 64), 26)
    assert_pixel(gfx, 10, 32, (255, 0, 0, 255))
    assert_pixel(gfx, 63, 32, (4, 251, 0, 255), 3)


def test_a_ribbon_keeps_its_width_through_a_hairpin(gfx):
    gfx.ribbon([(0, 30), (40, 30), (40, 30), (0, 32)], 20, "white")
    frame = gfx.read()[..., 3]
    assert frame[23:39, 2:38].min() == 255
    assert not frame[:, 42:].any()


@pytest.mark.parametrize("indexed", [False, True])
def test_neighbouring_meshes_merge_and_draw_what_they_would_alone(gfx, indexed):
    calls = [
        lambda: gfx.ribbon([(2, 2), (20, 9), (30, 2)], 3, "red"),
        lambda: gfx.strip([(40, 2), (60, 2), (40, 20)], "lime", blend="add"),
        lambda: gfx.ribbon([(2, 60), (30, 50)], 5, "blue", alpha=0.5),
        lambda: gfx.triangles([(10, 20), (30, 20), (20, 40)], "white") if indexed else None,
        lambda: gfx.polygon([(40, 30), (60, 30), (50, 45)], "gold") if indexed else None,
        lambda: gfx.strip([(40, 50), (60, 50), (40, 60), (60, 60)], "cyan"),
    ]
    apart = render(gfx, lambda: [(call(), gfx.finish()) for call in calls])
    assert np.array_equal(render(gfx, lambda: [call() for call in calls]), apart)
    assert gfx.finish().draw_calls == 1


@pytest.mark.parametrize("seed", range(10))
def test_opaque_and_translucent_polylines_cover_the_same_pixels(gfx, seed):
    points = np.random.default_rng(seed).uniform(12, 52, (6, 2))
    options = {"stroke": 3 + seed, "closed": seed % 2}
    opaque = render(gfx, lambda: gfx.polyline(points, "white", **options))[..., 0]
    exact = render(gfx, lambda: gfx.polyline(points, "white", alpha=0.999, **options))[..., 0]
    near = np.asarray(Image.fromarray(exact).filter(ImageFilter.MaxFilter(3))) > 0
    assert opaque[exact > 250].min() > 160
    assert not opaque[~near].any()
