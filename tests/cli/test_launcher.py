import numpy as np
import pytest
from support.xvfb import TIMEOUT, wait_for, xvfb

import glcore
from glcore.cli.games import GAMES, bundled, load_game
from glcore.cli.launcher import _LIST, _PREVIEW_DELAY_STEPS, _STAGE, Launcher


@pytest.fixture
def sim():
    with glcore.simulate(Launcher) as simulation:
        yield simulation


def test_keys_wrap_round_the_list_and_enter_chooses(sim):
    sim.tap("up")
    sim.step()
    assert sim.game.selected == list(bundled())[-1]
    for name in ("pad_down", "down", "enter"):
        sim.tap(name)
        sim.step()
    assert (sim.game.choice, sim.running) == (GAMES[1], False)


def test_escape_leaves_with_no_choice(sim):
    sim.tap("escape")
    sim.step()
    assert (sim.game.choice, sim.running) == (None, False)


def test_a_click_chooses_the_row_under_it_even_after_scrolling():
    last = list(bundled())[-1]
    with glcore.simulate(Launcher(selected=last)) as sim:
        row = sim.game.menu.row(len(sim.game.menu.rows) - 2)
        assert _LIST.contains(row.center)
        sim.click(*row.center)
        sim.step()
        assert sim.game.choice == list(bundled())[-2]


def test_the_preview_shows_the_selected_games_demo():
    with glcore.simulate(Launcher(selected="hello")) as sim:
        sim.step(_PREVIEW_DELAY_STEPS + 19)
        x, y = map(int, _STAGE.center)
        preview = sim.frame()[y - 150 : y + 150, x - 200 : x + 200]
    with glcore.simulate(load_game("hello"), demo=True) as sim:
        sim.step(20)
        frame = sim.frame()
    assert np.median(preview, axis=(0, 1)) == pytest.approx(np.median(frame, axis=(0, 1)), abs=2)
    assert preview.std(axis=(0, 1)).max() > 5


def test_the_menu_comes_back_when_a_game_ends(tmp_path):
    title = load_game("hello").title
    with xvfb(tmp_path) as desktop, desktop.glcore("play", "--demo") as process:
        desktop.window("^glcore$")
        desktop.xdotool("key", *["Down"] * list(bundled()).index("hello"), "Return")
        desktop.window(title)
        desktop.xdotool("key", "Escape")
        wait_for(lambda: not desktop.xdotool("search", "--name", title))
        desktop.window("^glcore$")
        desktop.xdotool("key", "Escape")
        assert (process.wait(TIMEOUT), process.stderr.read()) == (0, "")
