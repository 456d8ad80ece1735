import copy

import numpy as np
import pytest
from support.fonts import box_font, packaged
from support.pixels import assert_close, ink_box, render, solid

import glcore
from glcore import Span

GREEN = solid((0, 255, 0), 8, 4)


@pytest.fixture(scope="module")
def gfx():
    with glcore.offscreen(256, 128) as canvas:
        yield canvas


@pytest.fixture
def boxes(tmp_path):
    return glcore.Font(box_font(tmp_path / "boxes.ttf", "abאב"))


def drawn(gfx, text, **options):
    return render(gfx, lambda: gfx.text(text, 0, 0, **{"size": 20} | options))


def box_of(frame, color):
    return ink_box(255 * (frame[..., :3] == color).all(axis=2, keepdims=True))


@pytest.mark.parametrize(
    ("text", "family"), [("AVATAR To Ye, go", "open_sans"), ("السلام عليكم يا", "noto_sans_arabic")]
)
def test_a_change_of_colour_keeps_kerning_joining_and_wrapping(gfx, text, family):
    options = {"font": glcore.Font(packaged(family)), "wrap": 70, "outline": "red"}
    letters = [Span(letter, "white") if number % 2 else letter for number, letter in enumerate(text)]
    assert_close(drawn(gfx, letters, **options), drawn(gfx, text, **options))


def test_spans_share_a_baseline_and_inherit_what_they_leave_out(gfx, boxes):
    text = ["a", Span(["a", Span("b", "blue"), Span("a", size=10)], "red", size=40), "\n", Span("b", size=10)]
    frame = drawn(gfx, text, font=boxes, color="yellow")
    assert box_of(frame[:40], (255, 255, 0)) == (2, 18, 18, 32)
    assert box_of(frame[:, :60], (255, 0, 0)) == (24, 4, 56, 32)
    assert box_of(frame, (0, 0, 255)) == (64, 4, 96, 32)
    assert box_of(frame, (255, 0, 0))[2] == 109
    assert gfx.measure(text, size=20, font=boxes) == boxes.measure(text, size=20) == (110, 50)


def test_a_span_has_its_own_font(gfx, boxes):
    assert np.array_equal(drawn(gfx, Span("ab", font=boxes)), drawn(gfx, "ab", font=boxes))


def test_an_icon_is_as_tall_as_the_size_and_only_its_span_tints_it(gfx, boxes):
    frame = drawn(
        gfx, ["a", GREEN, "a", Span(GREEN, (255, 128, 255), size=10)], font=boxes, color="red", wrap=65
    )
    assert box_of(frame, (0, 255, 0)) == (20, 0, 60, 20)
    assert box_of(frame, (0, 128, 0)) == (20, 28, 40, 38)
    gfx.finish()
    gfx.text(["a", GREEN, Span("b", "red")], 0, 0)
    assert gfx.finish().draw_calls == 1


def test_an_icon_takes_its_place_in_right_to_left_text(gfx, boxes):
    frame = drawn(gfx, [Span("א", "red"), GREEN, "בב"], font=boxes)
    assert (box_of(frame, (0, 255, 0))[0], box_of(frame, (255, 0, 0))[0]) == (40, 82)


def test_an_icon_may_be_painted_with_text_of_its_own(gfx):
    def icon():
        return glcore.Texture.painted(16, 16, lambda canvas: canvas.text(["x", Span("y", "red")], 0, 0))

    gfx.read(ready := icon())
    assert np.array_equal(drawn(gfx, ["one ", icon(), " two"]), drawn(gfx, ["one ", ready, " two"]))


def test_reveal_adds_one_character_at_a_time_in_its_final_place(gfx, boxes):
    text, options = (
        ["a\u200e", GREEN, Span("b\u200d\r\nאב", "red")],
        {"font": boxes, "anchor": (-0.1, 0), "align": "center"},
    )
    whole, shown = drawn(gfx, text, **options), []
    for count in range(glcore.count_characters(text) + 1):
        frame = drawn(gfx, text, reveal=count + 0.9, **options)
        inked = frame[..., :3].any(axis=2)
        assert np.array_equal(frame[inked], whole[inked])
        shown.append(round((frame[..., :3].max(axis=2) / 255).sum()))
    assert np.diff(shown).tolist() == [224, 800, 224, 0, 224, 224]
    assert not drawn(gfx, text, reveal=-3, **options)[..., :3].any()
    assert np.array_equal(drawn(gfx, "ab", reveal=float("inf")), drawn(gfx, "ab"))
    assert np.array_equal(drawn(gfx, "one two", reveal=3, outline="red"), drawn(gfx, "one", outline="red"))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        ("e\u0301 x", 3),
        ("👨\u200d👩\u200d👧🇯🇵👍🏽", 3),
        ("क्षि", 1),
        ("\u2068a\u2069\r\n", 2),
        ([GREEN, "a"], 2),
    ],
)
def test_characters_are_counted_as_a_reader_counts_them(text, count):
    assert glcore.count_characters(text) == count


def test_a_picture_keeps_rich_text_as_it_was_and_sharp(gfx):
    own = glcore.Texture(np.full((4, 4, 3), 200, np.uint8), mipmaps=True)  # outside the atlas
    text = ["Hi ", Span("there", "gold", size=9), own, GREEN, "hidden"]

    def say():
        gfx.text(text, 2, 2, size=12, wrap=60, outline="blue", reveal=10, alpha=0.8)

    direct = [render(gfx, lambda zoom=zoom: (gfx.scale(zoom), say())) for zoom in (1, 3)]
    with gfx.record() as picture:
        say()
    text.clear()
    for zoom, expected in zip((1, 3), direct, strict=True):
        assert_close(render(gfx, lambda zoom=zoom: (gfx.scale(zoom), gfx.draw_picture(picture))), expected)


def test_a_label_takes_rich_text_and_reveal_but_leaves_a_subclass_its_method(gfx):
    class Secret(glcore.Label):
        def reveal(self):
            return "mine"

    text = ["ab", Span("cd", "red")]
    label = glcore.Label(text, size=20, reveal=0)
    label.reveal += 3
    assert np.array_equal(render(gfx, lambda: label.draw(gfx)), drawn(gfx, text, reveal=3))
    secret = Secret(text, size=20)
    assert secret.reveal() == "mine"
    assert np.array_equal(render(gfx, lambda: secret.draw(gfx)), drawn(gfx, text))


def test_a_span_is_a_value():
    span = Span(["a", Span("b", size=3)], "gold")
    assert copy.deepcopy(span) == span != Span("ab", "gold")
    assert repr(span) == "Span(('a', Span('b', size=3)), color='gold')"


def test_bad_rich_text_is_refused(gfx):
    endless = []
    endless.append(endless)
    for error, message, call in [
        (TypeError, "holds 5; .* use str", lambda: gfx.text(["Gain ", 5], 0, 0)),
        (ValueError, "holds itself", lambda: gfx.measure(endless)),
        (ValueError, "limit", lambda: gfx.measure(["x" * 600_000] * 2)),
        (TypeError, "font is 'Arial'", lambda: Span("a", font="Arial")),
        (ValueError, "size is -1", lambda: Span("a", size=-1)),
        (ValueError, "glod", lambda: Span("a", "glod")),
        (ValueError, "reveal is nan", lambda: gfx.text("a", 0, 0, reveal=float("nan"))),
    ]:
        with pytest.raises(error, match=message):
            call()
