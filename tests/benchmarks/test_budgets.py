import glcore
from benchmarks import demo_run
from benchmarks.budgets import Figure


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
