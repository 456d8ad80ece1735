import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from support.probes import Probe

import glcore


def test_a_step_runs_its_parts_in_order_and_draws_nothing():
    log = []

    class Noting:
        def start(self):
            self.tasks.every(1 / 60, lambda: log.append(f"{self.name} task"))
            self.late_tasks.every(1 / 60, lambda: log.append(f"{self.name} late"))

        def update(self, dt):
            log.append(f"{self.name} update {dt * 60:g}")

        def draw(self, gfx):
            log.append("draw")

        def pilot(self, controls):
            log.append(f"{self.name} pilot")

    with glcore.simulate(type("G", (Noting, glcore.Game), {"name": "game"}), demo=True) as sim:
        sim.game.scenes.push(type("S", (Noting, glcore.Scene), {"name": "scene"})())
        sim.step()
    assert log == [
        *("game pilot", "scene pilot", "game late", "scene late"),
        *("game update 1", "game task", "scene update 1", "scene task"),
    ]


def test_stepping_loads_no_gl_window_or_sound_library():
    script = (
        "import sys, glcore; glcore.run; glcore.simulate(glcore.Game).step(5)\n"
        "print(sorted({'moderngl', 'glfw', 'miniaudio', 'pytest'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_time_is_steps_over_sixty_and_the_seed_decides_the_numbers():
    with glcore.simulate(Probe, seed=5) as sim:
        sim.step(423)
        assert (sim.game.time, sim.game.steps, sim.game.step_fraction) == (423 / 60, 423, 1)
        assert sim.game.rng.random() == np.random.default_rng(5).random()


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_frame_is_in_device_pixels(api, ratio):
    with glcore.simulate(Probe(), api=api, pixel_ratio=ratio) as sim:
        sim.pointer_move(10, 20)
        sim.step()
        expected = np.full((round(30 * ratio), round(40 * ratio), 4), (0, 0, 128, 255), np.uint8)
        expected[round(18 * ratio) : round(22 * ratio), round(8 * ratio) : round(12 * ratio)] = (
            255,
            0,
            0,
            255,
        )
        assert np.array_equal(sim.frame(), expected)
        assert sim.stats.draw_calls == 1


def test_a_frame_is_opaque_as_in_a_window():
    class Sheer(glcore.Game):
        size = (2, 2)
        background = (200, 100, 0, 128)

    with glcore.simulate(Sheer) as sim:
        assert sim.frame()[0, 0].tolist() == pytest.approx([100, 50, 0, 255], abs=1)


@pytest.mark.parametrize(("scaling", "shape"), [("resize", (20, 50, 4)), ("fit", (30, 40, 4))])
def test_only_a_resizing_game_follows_the_window(scaling, shape):
    with glcore.simulate(type("G", (Probe,), {"scaling": scaling})) as sim:
        sim.frame()
        sim.resize(50, 20)
        sim.step()
        assert sim.frame().shape == shape


def test_quitting_ends_the_stepping_and_closing_stops_the_game_once():
    class Brief(glcore.Game):
        stops = 0

        def update(self, dt):
            if self.steps == 4:
                self.quit()

        def stop(self):
            self.stops += 1

    with glcore.simulate(Brief) as sim:
        sim.step(100)
        assert (sim.steps, sim.running) == (5, False)
        with pytest.raises(glcore.GlcoreError, match="the game quit"):
            sim.step_until(lambda: False)
    sim.close()
    assert sim.game.stops == 1
    with pytest.raises(glcore.GlcoreError, match="closed"):
        sim.step()


def test_step_until_stops_at_the_first_true_step_or_at_its_limit():
    with glcore.simulate(Probe) as sim:
        sim.step_until(lambda: sim.game.time >= 0.5)
        assert sim.steps == 30
        with pytest.raises(glcore.GlcoreError, match="limit was reached, 7 steps on"):
            sim.step_until(lambda: False, limit=7)


def test_the_callers_storage_is_left_alone():
    given = {"scores": [1]}
    with glcore.simulate(Probe, storage=given) as sim:
        sim.game.storage["scores"].append(2)
    assert given == {"scores": [1]}


def test_a_games_own_attribute_may_hide_a_service():
    class Own(glcore.Game):
        def __init__(self):
            self.time, self.tasks, self.steps = 0, ["mine"], "many"

        def update(self, dt):
            self.time += 1

    with glcore.simulate(Own) as sim:
        sim.step(3)
        assert (sim.game.time, sim.game.tasks, sim.steps) == (3, ["mine"], 3)


def test_a_service_used_in_init_points_to_start():
    class Early(glcore.Game):
        def __init__(self):
            self.input.bind("fire", "space")

    with pytest.raises(glcore.GlcoreError, match=r"Early has not started.*start\(\)"):
        glcore.simulate(Early)


@pytest.mark.parametrize(
    ("attributes", "error", "message"),
    [
        ({"size": (640.5, 480)}, TypeError, "Wrong.size"),
        ({"size": (0, 480)}, ValueError, "from 1 to"),
        ({"window_size": 3}, TypeError, "Wrong.window_size"),
        ({"scaling": "stretch"}, ValueError, '"fit", "pixel", "lowres" or "resize"'),
        ({"background": "blck"}, ValueError, "black"),
    ],
)
def test_wrong_attributes_are_refused_before_the_game_starts(attributes, error, message):
    with pytest.raises(error, match=message):
        glcore.simulate(type("Wrong", (glcore.Game,), attributes))


def test_a_push_left_open_is_refused_and_the_next_frame_is_right():
    with glcore.simulate(Probe) as sim:
        before = sim.frame()
        sim.game.draw = lambda gfx: (gfx.translate(9, 9), gfx.push())
        with pytest.raises(glcore.GlcoreError, match="push"):
            sim.frame()
        del sim.game.draw
        assert np.array_equal(sim.frame(), before)


def test_record_films_the_game_as_it_steps(tmp_path):
    with glcore.simulate(Probe) as sim:
        sim.record(tmp_path / "run.gif", 0.5, progress=False)
        assert sim.steps == 30
    with Image.open(tmp_path / "run.gif") as film:
        assert film.size == (40, 30)


@pytest.mark.parametrize("block", ["push", "layer", "y_sorted"])
def test_the_frame_after_an_exception_is_right(block):
    class Shaky(glcore.Game):
        size, fails = (8, 8), True

        def draw(self, gfx):
            if self.fails:
                with getattr(gfx, block)():
                    gfx.push()
                    gfx.translate(4, 4)
                    raise KeyError
            gfx.rect(0, 0, 2, 2, "red")

    with glcore.simulate(Shaky) as sim:
        with pytest.raises(KeyError):
            sim.frame()
        sim.game.fails = False
        assert sim.frame()[..., 0].sum() == sim.frame()[:2, :2, 0].sum() == 4 * 255
