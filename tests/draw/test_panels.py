import numpy as np
import pytest
from support.pixels import assert_close, ink_box, noise, render

import glcore

SHEET = noise(0, 16, 16, opaque=True)
IMAGE = SHEET[2:11, 3:10]  # 7 wide and 9 high


def region(**options):
    return glcore.Texture(SHEET, **options).region(3, 2, 7, 9)


def picks(texels, first, last, length, scale=1):
    """The texel that each pixel along one axis shows."""
    centres, middle = np.arange(length) + 0.5, length - (first + last) * scale
    edges = [0, first * scale, first * scale + middle, length]
    return np.interp(centres, edges, [0, first, texels - last, texels]).astype(int)


@pytest.mark.parametrize("scale", [1, 3])
def test_a_nine_slice_keeps_its_corners_and_stretches_the_rest(gfx, scale):
    frame = render(gfx, lambda: gfx.nine_slice(region(smooth=False), 5, 4, 43, 54, (1, 2, 3, 4), scale=scale))
    assert np.array_equal(frame[4:58, 5:48], IMAGE[picks(9, 2, 4, 54, scale)][:, picks(7, 1, 3, 43, scale)])
    assert ink_box(frame) == (5, 4, 48, 58)


def test_smooth_slices_do_not_bleed_into_each_other_or_leave_seams(gfx):
    art = np.full((6, 6, 3), 255, np.uint8)
    art[2:4, 2:4] = (255, 0, 0)
    for zoom in np.linspace(0.7, 1.4, 15):
        frame = render(
            gfx,
            lambda: (gfx.scale(zoom), gfx.nine_slice(glcore.Texture(art), 1.3, 1.7, 40, 40, 2, alpha=0.5)),
        )
        left, top, right, bottom = ink_box(frame)
        assert_close(frame[top:bottom, left:right, 0], 128)
        assert set(np.unique(frame[..., 1])) <= {0, 127, 128}


def test_borders_shrink_to_fit_and_may_take_the_whole_texture(gfx):
    white = glcore.Texture(np.full((8, 8, 3), 255, np.uint8))
    for width in (3, 8, 30):
        frame = render(gfx, lambda: gfx.nine_slice(white, 10, 10, width, 20, 4, alpha=0.5))
        assert ink_box(frame) == (10, 10, 10 + width, 30)
        assert_close(frame[10:30, 10 : 10 + width, 0], 128)


@pytest.mark.parametrize("border", [4, -1, (1, 2), (0, 5, 0, 5), 1.5, "2"])
def test_a_wrong_border_is_named(gfx, border):
    with pytest.raises((ValueError, TypeError), match="border"):
        gfx.nine_slice(region(), 0, 0, 30, 30, border)


@pytest.mark.parametrize("options", [{"smooth": False}, {"smooth": True}, {"mipmaps": True}])
@pytest.mark.parametrize("offset", [(0, 0), (3, -4), (7e9 + 2, 1)])
def test_a_region_repeats_from_its_offset(gfx, options, offset):
    frame = render(gfx, lambda: gfx.tiled(region(**options), 4, 6, 50, 41, offset=offset))
    rows, columns = (np.arange(41) - offset[1]) % 9, (np.arange(50) - int(offset[0])) % 7
    assert_close(frame[6:47, 4:54], IMAGE[rows][:, columns])
    assert gfx.finish().quads == 1


def test_smooth_repeats_blend_across_their_seams(gfx):
    frame = render(gfx, lambda: gfx.tiled(region(), 0, 0, 64, 64, scale=4))
    whole = glcore.Texture(np.tile(IMAGE, (4, 4, 1)))
    assert_close(frame, render(gfx, lambda: gfx.draw(whole, -28, -36, scale=4, anchor=(0, 0))), 3)
