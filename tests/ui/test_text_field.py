import random

import numpy as np
import pytest
from support.menus import Hands

import glcore
from glcore import events, ui


def typing(value="", **options):
    field = ui.TextField("Name", value, **options)
    return Hands(field, "Done"), field


@pytest.mark.parametrize(
    ("chords", "expected"),
    [
        ([], "one two!"),
        (["left", "left"], "one t!wo"),
        (["left", "home", "delete"], "!ne two"),
        (["backspace", "shift+left"], "one t!"),
        (["ctrl+left", "shift+home"], "!two"),
        (["ctrl+backspace"], "one !"),
        (["super+a"], "!"),
        (["ctrl+a", "left", "ctrl+right"], "one! two"),
        (["ctrl+alt+a"], "one two!"),  # AltGr
        (["enter", "a", "d", "w", "s", "space"], "one two!"),
    ],
)
def test_keys_edit_as_they_do_everywhere(chords, expected):
    hands, field = typing("one two")
    hands.keys(*chords, "f1")
    hands.type("!")
    hands.step()
    assert (field.value, hands.menu.selected) == (expected, 0)


def test_cut_and_paste_follow_the_layout_and_keep_to_one_line_that_fits():
    heard = []
    hands, field = typing("abc", on_change=heard.append, max_length=9)
    hands.send(events.KeyLabel("q", "A"))
    hands.send(events.KeyLabel("x", "\N{CYRILLIC CAPITAL LETTER CHE}"))
    hands.keys("ctrl+q", "ctrl+x")
    hands.paste()
    hands.paste("\n1\r\n2\x00\ud800e\u0301 and more")
    hands.step()
    assert heard == ["", "abc", "abc1 2é a"]
    assert field.selection == ""


def test_backspace_takes_a_whole_character_and_repeats():
    hands, field = typing("abcq\u0307\u0323")
    hands.press("backspace")
    hands.step(24)
    assert field.value == "abc"
    hands.step(5)
    assert field.value == "a"


def test_enter_finishes_and_escape_leaves_the_field_before_the_menu():
    hands, field = typing()
    backs = []
    hands.menu.on_back = lambda: backs.append(1)
    hands.type("Ada")
    assert (hands.keys("enter"), field.value, hands.menu.editing) == ("Name", "Ada", False)
    assert (hands.keys("enter"), hands.menu.editing) == (None, True)
    for count in (0, 1):
        hands.keys("escape")
        assert len(backs) == count


def test_w_and_s_pass_through_a_field_but_type_after_an_arrow():
    field = ui.TextField("Name")
    hands = Hands("First", field, "Last")

    def letter(name):
        hands.press(name)
        hands.type(name)
        hands.release(name)
        hands.step()

    letter("s")
    letter("s")
    assert (hands.menu.selected, field.value) == (2, "")
    hands.keys("up")
    letter("s")
    letter("w")
    assert (hands.menu.selected, field.value) == (1, "sw")


def test_a_pad_enters_a_name():
    hands, field = typing()
    hands.keys("pad_a", "pad_down", "pad_down", "pad_right", "pad_right", "pad_right", "pad_x")
    assert hands.keys("pad_left", *["pad_stick_down"] * 3, "pad_up", "pad_a") == "Name"
    assert field.value == "BCA"


def test_a_drag_selects_the_text_that_is_drawn_under_it():
    hands, field = typing("I    I    I    I")
    hands.menu.selected = 1
    with glcore.offscreen(640, 480) as gfx:
        hands.menu.draw(gfx)
        x, y = map(int, hands.along(0, 0.4))
        ink = gfx.read()[y, x:, 0] > 128
    strokes = x + np.flatnonzero(ink[1:] & ~ink[:-1])
    hands.pointer_down(strokes[1] - 1, y)
    hands.pointer_up(strokes[2] + 5, y + 100)
    hands.step()
    assert (field.selection, hands.menu.selected) == ("I    I", 0)


def test_long_text_scrolls_inside_its_box_to_show_the_caret():
    hands, _ = typing("." * 150 + "WWW")
    hands.menu.panel, hands.menu.accent, hands.menu.selected_color = None, "black", "white"
    box = hands.menu.row(0)

    def ink():
        gfx.clear()
        hands.menu.draw(gfx)
        band = gfx.read()[int(box.center.y) - 5, :, 0] > 128
        assert not band[int(box.right) - 11 :].any()
        return band[310 : int(box.right) - 16].sum()

    with glcore.offscreen(640, 480) as gfx:
        hands.keys("enter", "left")
        at_end = ink()
        hands.keys("home")
        assert ink() == 0 < 15 < at_end


@pytest.mark.parametrize("bitmap", [False, True])
def test_random_input_breaks_no_row(bitmap):
    chance = random.Random(bitmap)
    font = glcore.BitmapFont(glcore.Texture(np.full((8, 16), 255, np.uint8)), "AB") if bitmap else None
    field, slider = ui.TextField("Name", max_length=30), ui.Slider("S", step=0.3)
    rows = [
        ui.Heading("H"),
        field,
        slider,
        ui.KeyBinding("K", "pause"),
        ui.Choice("C", [1, 2]),
        ui.Toggle("T"),
    ]
    hands = Hands(*rows, ui.TextField("Other"), font=font, max_height=200)
    keys = [
        "left",
        "right",
        "up",
        "down",
        "home",
        "end",
        "page_down",
        "backspace",
        "delete",
        "enter",
        "escape",
        "shift",
        "ctrl",
        "a",
        "x",
        "s",
        "space",
    ]
    keys += [f"pad_{part}" for part in ("a", "b", "x", "up", "down", "left", "right")]
    moves = [
        *[lambda: hands.tap(chance.choice(keys))] * 4,
        lambda: hands.hold(chance.choice(keys), chance.random() < 0.3),
        lambda: hands.paste(chance.choice(["", "ß", "\u0301", "שלום abc", "👩‍👩‍👧", "\u200d\t", "W" * 40])),
        lambda: hands.pointer_move(chance.uniform(100, 540), chance.uniform(130, 350)),
        lambda: hands.hold("mouse_left", chance.random() < 0.5),
        lambda: hands.wheel(chance.uniform(-2, 2)),
    ]
    with glcore.offscreen(64, 48) as gfx:
        for _ in range(1500):
            for move in chance.choices(moves, k=2):
                move()
            hands.step()
            hands.menu.draw(gfx)
            assert (len(field.value) <= 30, 0 <= slider.value <= 1) == (True, True)
            assert hands.menu.selected > 0
            assert hands.menu.bounds.contains(hands.menu.row(hands.menu.selected).center)


@pytest.mark.parametrize("invisible", ["\xad", "\u200b", "\u200d", "\u202e", "\ufeff"], ids=ascii)
def test_a_text_that_is_all_invisible_can_be_drawn_clicked_and_deleted(invisible):
    hands, field = typing()
    hands.paste(invisible)
    hands.step()
    with glcore.offscreen(64, 48) as gfx:
        for act in (lambda: hands.tap("home"), lambda: hands.click(*hands.along(0, 0.9))):
            act()
            hands.step()
            hands.menu.draw(gfx)
    hands.keys("end", "backspace")
    assert field.value == ""
