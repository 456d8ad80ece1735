import pytest

import glcore
from benchmarks.budgets import Figure
from glcore.cli.games import load_game

pytest.importorskip("resource", reason="the budgets measure memory as Unix does")
from benchmarks import demo_run


def test_a_figure_is_judged_by_its_own_kind_of_bound():
    assert Figure("frame", 3.01, "ms", most=3).cells() == ["frame", "3.01 ms", "at most 3", "no"]
    assert Figure("frame", 3, "ms", most=3).cells()[-1] == "yes"
    assert Figure("rate", 60, "frames/s", least=59).cells()[-1] == "yes"
    assert Figure("rate", 30, "frames/s", least=59).cells()[-1] == "no"
    assert Figure("uploaded", 1, "MB").cells()[2:] == ["", ""]


def test_a_demo_is_piloted_and_sampled_until_the_game_quits():
    drawn = []

    class Brief(glcore.Game):
        size = (16, 16)

        def pilot(self, controls):
            if self.steps == 11:
                controls.press("escape")

        def update(self, dt):
            if self.input.pressed("escape"):
                self.quit()

        def draw(self, gfx):
            drawn.append(self.steps)

    times = demo_run.headless(Brief, 1000)
    assert drawn == [0, 1, 6, 11]
    assert 0 < times["median"] <= times["p99"] <= times["worst"]


@pytest.mark.parametrize(
    ("name", "ending"),
    [("racer", ["Title"] * 4), ("shooter", ["Play", "Ending"]), ("ninja", ["Play", "Defeat"])],
)
def test_a_tour_visits_each_screen(name, ending, monkeypatch):
    def draw(playthrough, gfx):
        if playthrough.scenes.top not in tops[-1:]:
            tops.append(playthrough.scenes.top)

    tops = []
    monkeypatch.setattr("glcore.runtime.playthrough.Playthrough.draw", draw)
    game = load_game(name)
    keys = demo_run.TOURS[game.__name__].split()
    demo_run._frame_times(game, len(keys) * demo_run.STEPS_PER_KEY, keys)
    opening = ["Title", "Options", "Title", "Play", "Pause", "Options", "Pause"]
    names = [type(scene).__name__ for scene in tops]
    assert names[:8] == [*opening, "Title"]
    assert names[-len(ending) :] == ending
