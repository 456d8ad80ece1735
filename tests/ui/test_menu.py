import numpy as np
import pytest

from glcore import Controls, Menu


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
