import numpy as np
import pytest
from PIL import Image
from support.pixels import ink_box, solid

import glcore

BOX = solid((255, 255, 255))
XY = np.zeros((3, 2))
MISTAKES = [
    (TypeError, "not a texture", lambda gfx: gfx.draw("ship.png")),
    (TypeError, "x is 'a'", lambda gfx: gfx.draw(BOX, "a")),
    (TypeError, "x is .1, 2.", lambda gfx: gfx.draw(BOX, (1, 2))),
    (TypeError, "scale is None", lambda gfx: gfx.draw(BOX, scale=None)),
    (ValueError, "scale is", lambda gfx: gfx.draw(BOX, scale=(1, 2, 3))),
    (ValueError, "alpha is 255", lambda gfx: gfx.draw(BOX, alpha=255)),
    (ValueError, "alpha is nan", lambda gfx: gfx.circle(1, 1, 1, "red", alpha=np.nan)),
    (ValueError, "'additive'.*'add'", lambda gfx: gfx.draw(BOX, blend="additive")),
    (ValueError, "did you mean 'red'", lambda gfx: gfx.draw(BOX, color="redd")),
    (ValueError, "0 to 255", lambda gfx: gfx.clear((300, 0, 0))),
    (TypeError, "None is not a colour", lambda gfx: gfx.rect(0, 0, 1, 1, None)),
    (TypeError, "width is '3'", lambda gfx: gfx.rect(0, 0, "3", 1, "red")),
    (ValueError, "radius is -1", lambda gfx: gfx.circle(0, 0, -1, "red")),
    (ValueError, "stroke is -1", lambda gfx: gfx.line(0, 0, 1, 1, "red", stroke=-1)),
    (ValueError, r"shape \(3, 3\)", lambda gfx: gfx.draw_many(BOX, np.zeros((3, 3)))),
    (ValueError, "different lengths", lambda gfx: gfx.draw_many(BOX, [(1, 2), (3,)])),
    (TypeError, "only numbers", lambda gfx: gfx.draw_many(BOX, [("1", "2")])),
    (ValueError, "angle has 2 values but there are 3", lambda gfx: gfx.draw_many(BOX, XY, angle=[1, 2])),
    (ValueError, r"\[\[x, y\]\]", lambda gfx: gfx.draw_many(BOX, XY, scale=[1, 2])),
    (ValueError, "index holds 2", lambda gfx: gfx.draw_many([BOX, BOX], XY, index=[0, 1, 2])),
    (ValueError, "index holds -1", lambda gfx: gfx.draw_many([BOX, BOX], XY, index=[0, 1, -1])),
    (ValueError, "no index", lambda gfx: gfx.draw_many([BOX, BOX], XY)),
    (ValueError, "color holds 256", lambda gfx: gfx.circles(XY, 1, np.full((3, 3), 256))),
    (ValueError, "multiple of 3", lambda gfx: gfx.triangles(XY[:2], "red")),
    (ValueError, "indices holds 3", lambda gfx: gfx.triangles(XY, "red", indices=[0, 1, 3])),
    (ValueError, "go together", lambda gfx: gfx.strip(XY, "red", texture=BOX)),
    (ValueError, "width holds -2", lambda gfx: gfx.ribbon(XY, [1, -2, 1], "red")),
    (TypeError, "the text is 120", lambda gfx: gfx.text(120, 0, 0)),
    (TypeError, "font is 'Arial'", lambda gfx: gfx.text("a", 0, 0, font="Arial")),
    (ValueError, "align is 'middle'", lambda gfx: gfx.text("a", 0, 0, align="middle")),
    (ValueError, "size is -3", lambda gfx: gfx.text("a", 0, 0, size=-3)),
    (TypeError, "angle is 'a'", lambda gfx: gfx.rotate("a")),
    (glcore.GlcoreError, "no push", lambda gfx: gfx.pop()),
    (glcore.GlcoreError, "1 push", lambda gfx: (gfx.push(), gfx.translate(9, 9), gfx.finish())),
    (ValueError, "not an image format", lambda gfx: gfx.save("frame.txt")),
    (TypeError, "not a picture", lambda gfx: gfx.draw_picture(BOX)),
]


@pytest.mark.parametrize(("error", "message", "mistake"), MISTAKES, ids=[row[1] for row in MISTAKES])
def test_a_mistake_is_named_and_leaves_the_canvas_usable(error, message, mistake):
    with glcore.offscreen(16, 16) as gfx:
        gfx.draw(BOX, 2, 2)
        with pytest.raises(error, match=message):
            mistake(gfx)
        gfx.draw(BOX, 8, 8)
        assert ink_box(gfx.read()) == (0, 0, 10, 10)
        assert np.count_nonzero(gfx.read()[..., 3]) == 32


def test_a_texture_drawn_into_itself_is_refused(gfx):
    target = glcore.Texture.blank(8, 8)
    with gfx.target(target), pytest.raises(ValueError, match="into itself"):
        gfx.draw(target)


def test_an_error_inside_a_scope_restores_the_canvas(gfx):
    def fail():
        with gfx.target(glcore.Texture.blank(4, 4)), gfx.record(), gfx.clip(0, 0, 1, 1):
            gfx.push()
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    gfx.draw(BOX, 20, 20)
    gfx.finish()
    assert ink_box(gfx.read()) == (18, 18, 22, 22)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"width": 0}, "at least one"),
        ({"width": 10**6}, "limit"),
        ({"api": "vulkan"}, "gles"),
        ({"pixel_ratio": 0}, "over 0"),
    ],
)
def test_offscreen_refuses_nonsense(options, message):
    with pytest.raises(ValueError, match=message):
        glcore.offscreen(**{"width": 8, "height": 8} | options)


def test_save_writes_what_read_returns(gfx, tmp_path):
    gfx.circle(32, 32, 20, "#ff800080")
    gfx.save(tmp_path / "é frame.PNG")
    gfx.save(tmp_path / "frame.jpg")
    assert np.array_equal(Image.open(tmp_path / "é frame.PNG"), gfx.read())
    assert Image.open(tmp_path / "frame.jpg").getpixel((32, 32)) == pytest.approx((128, 64, 0), abs=4)


def test_a_canvas_has_no_dict_to_slow_its_calls(gfx):
    with pytest.raises(AttributeError, match="score"):
        gfx.score = 1
