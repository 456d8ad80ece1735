import numpy as np
import pytest
from support.menus import Hands

import glcore
from glcore import Controls, Menu, Texture, events, ui


@pytest.fixture
def controls():
    return Controls()


def step(menu, controls, *taps):
    for name in taps:
        controls.tap(name)
    controls.input.advance()
    return menu.update(controls.input)


@pytest.mark.parametrize(
    ("up", "down", "choose"),
    [("up", "down", "enter"), ("w", "s", "space"), ("pad_up", "pad_stick_down", "pad_a")],
)
def test_keys_and_pad_move_wrap_and_choose(controls, up, down, choose):
    menu, visited = Menu(["a", "b", "c"]), []
    for name in (up, down, down):
        assert step(menu, controls, name) is None
        visited.append(menu.selected)
    assert (visited, step(menu, controls, choose), step(menu, controls)) == ([2, 0, 1], "b", None)


def test_calls_its_functions(controls):
    log = []
    hooks = {f"on_{name}": lambda name=name: log.append(name) for name in ("back", "move", "choose")}
    menu = Menu({"a": None, "b": lambda: log.append("b")}, **hooks)
    menu.labels[1] = "renamed"
    assert [step(menu, controls, name) for name in ("down", "enter", "escape")] == [None, "renamed", None]
    assert log == ["move", "choose", "b", "back"]


def test_hovering_selects_but_a_resting_pointer_does_not_fight_the_keys(controls):
    menu = Menu(["a", "b", "c"], title="Title")
    controls.pointer_move(*menu.row(2).center)
    assert (step(menu, controls), menu.selected) == (None, 2)
    step(menu, controls, "up")
    assert menu.selected == 1


def test_a_click_is_a_press_and_release_on_one_row(controls):
    menu = Menu(["a", "b"])
    controls.pointer_down(*menu.row(1).center)
    controls.input.advance()  # before the menu opened
    controls.pointer_up()
    assert step(menu, controls) is None
    controls.pointer_down(*menu.row(0).center)
    controls.pointer_up(*menu.row(1).center)
    assert step(menu, controls) is None
    controls.click(0, 0)
    assert step(menu, controls) is None
    controls.click(*menu.row(0).center)
    assert step(menu, controls) == "a"


def test_draws_in_its_colours_and_within_its_panel_in_one_call(gfx):
    menu = Menu(
        ["a", "a very long label indeed"], 32, 32, width=40, size=10, accent="red", panel="blue", radius=0
    )
    gfx.clear("black")
    menu.draw(gfx)
    assert gfx.finish().draw_calls == 1
    pixels = gfx.read()[..., :3]
    assert pixels[[13, 33], 19].tolist() == [[255, 0, 0], [0, 0, 255]]
    rows, columns = np.nonzero(pixels.any(axis=2))
    assert (columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1) == menu.bounds


@pytest.mark.parametrize(
    ("items", "error"), [([], ValueError), ("Play", TypeError), ({"Play": 3}, TypeError)]
)
def test_wrong_items_are_refused(items, error):
    with pytest.raises(error):
        Menu(items)


def test_presses_in_one_step_count_in_their_order(controls):
    assert step(Menu(["a", "b", "c"]), controls, "enter", "up") == "a"
    assert step(Menu(["a", "b", "c"]), controls, "up", "enter") == "c"


def test_a_mouse_at_rest_on_a_row_does_not_take_the_selection():
    hands = Hands("a", "b", "c")
    x, y = hands.along(2, 0.5)
    hands.pointer_down(x, y)
    hands.input.advance()  # the click that opened the menu
    for event in (events.PointerUp(x, y), events.PointerMove(x + 1, y), events.PointerRest(x - 50, y)):
        hands.send(event)
        assert (hands.step(), hands.menu.selected) == (None, 0)
    for nudge in range(6):
        hands.pointer_move(x - 50 + nudge, y)
        hands.step()
        assert hands.menu.selected == (2 if nudge == 5 else 0)


def shown(menu):
    return [index for index in range(len(menu.rows)) if menu.bounds.contains(menu.row(index).center)]


def test_a_long_menu_stays_on_the_screen_and_scrolls_to_its_selection():
    hands = Hands(*map(str, range(100)))
    assert (hands.menu.bounds.top > 0, hands.menu.bounds.bottom < 480) == (True, True)
    for key, selected, first in [("up", 99, 90), ("page_up", 89, 88), ("home", 0, 0), ("page_down", 10, 2)]:
        hands.keys(key)
        assert (hands.menu.selected, shown(hands.menu)) == (selected, [*range(first, first + 10)])
    hands.press("down")
    hands.step(600)
    assert hands.menu.selected == 99


def test_the_wheel_and_the_bar_scroll_and_a_click_lands_on_what_shows():
    hands = Hands(*map(str, range(100)), max_height=230)
    for _ in range(5):
        hands.wheel(-0.5)
    assert (hands.step(), shown(hands.menu), hands.menu.selected) == (None, [2, 3, 4, 5, 6], 2)
    hands.click(*hands.menu.row(7).center)
    assert hands.step() is None
    bounds = hands.menu.bounds
    hands.pointer_down(bounds.right - 5, bounds.center.y)
    hands.pointer_up(0, 480)
    hands.click(*bounds.center)
    assert hands.step(2) == "97"


def test_headings_are_passed_over_and_a_key_held_from_play_does_not_repeat():
    hands = Hands(ui.Heading("A"), ui.Toggle("a"), ui.Heading("B"), "b")
    visited = [hands.menu.selected]
    for key in ("down", "down", "up", "home"):
        hands.keys(key)
        visited.append(hands.menu.selected)
    hands.press("down")
    hands.input.advance()
    hands.step(60)
    assert [*visited, hands.menu.selected] == [1, 3, 1, 3, 1, 1]


def test_labels_and_rows_are_two_views_of_one_list():
    menu = Menu({"a": print, "b": None})
    menu.labels = ["x", "y", "z"]
    menu.rows[1].label = "w"
    menu.labels.append("v")
    del menu.labels[2]
    assert (menu.labels, menu.rows[0].action) == (["x", "w", "v"], print)


def test_a_skin_keeps_its_corners(gfx):
    pixels = np.full((3, 3, 3), (0, 0, 255), np.uint8)
    pixels[::2, ::2] = (255, 0, 0)
    skin = ui.NineSlice(Texture(pixels, smooth=False), 1, scale=2)
    menu = Menu([""], 32, 32, width=40, size=10, panel=skin, highlight=skin)
    gfx.clear()
    menu.draw(gfx)
    expected = np.zeros((64, 64, 3), np.uint8)
    for box in (menu.bounds, menu.row(0)):
        x, y, width, height = map(int, box)
        expected[y : y + height, x : x + width] = pixels.repeat([2, height - 4, 2], 0).repeat(
            [2, width - 4, 2], 1
        )
    assert np.array_equal(gfx.read()[..., :3], expected)


@pytest.mark.parametrize("kept", [0, 1])
def test_a_rows_function_may_replace_the_rows_in_the_middle_of_a_step(kept):
    def translate(language):
        hands.menu.rows = [ui.TextField("Nom")][:kept]

    hands = Hands("Play", ui.Choice("Language", ["English", "Français"], on_change=translate))
    hands.keys("down")
    hands.tap("right")
    hands.tap("backspace")
    hands.type("A")
    hands.step()
    assert hands.menu.selected == 0
    assert [row.value for row in hands.menu.rows] == ["A"][:kept]


def test_the_last_row_can_be_selected_as_minus_one():
    menu = Menu([str(number) for number in range(50)], max_height=200)
    menu.selected = -1
    assert menu.selected == 49
    assert menu.bounds.contains(menu.row(49).center)


def test_a_menu_with_no_place_is_in_the_middle_of_a_game_of_any_size():
    class Wide(glcore.Game):
        size, scaling = (400, 200), "resize"

        def start(self):
            self.menu = Menu(["Play"], accent="red", size=10)

        def update(self, dt):
            self.chosen = self.menu.update(self.input)

        def draw(self, gfx):
            self.menu.draw(gfx)

    with glcore.simulate(Wide) as sim:
        assert sim.frame()[100, 200 - 50].tolist() == [255, 0, 0, 255]
        sim.resize(900, 100)
        sim.click(450, 50)
        sim.step()
        assert (sim.game.chosen, sim.game.menu.x, sim.game.menu.y) == ("Play", 450, 50)
