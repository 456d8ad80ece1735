import json
import os
import subprocess
import sys

import numpy as np
import pytest
from support.drivers import needs_a_canvas

import glcore
from glcore.cli.bench import drawing, workloads
from glcore.cli.bench.catalog import SCENES
from glcore.cli.bench.mode import CPU_VARIABLES
from glcore.cli.bench.stopwatch import Stopwatch

QUICK = ("--count", "30", "--seconds", "0")


def bench(*arguments, env=None):
    command = [sys.executable, "-m", "glcore", "bench", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}))


def report(*arguments, env=None):
    done = bench(*arguments, *QUICK, "--json", env=env)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def last_picture(scene, count):
    with glcore.offscreen(workloads.WIDTH, workloads.HEIGHT) as gfx:
        drawing.SCENES[scene](gfx, Stopwatch([0], gfx.clear, gfx.finish), count)
        return gfx.read()[..., :3]


def test_json_has_every_scene_by_default():
    result = report()
    scenes = {scene["name"]: scene for scene in result["scenes"]}
    assert list(scenes) == list(SCENES)
    assert (result["mode"], bool(result["driver"]["renderer"])) == ("raster", True)
    assert scenes["immediate"]["per_second"] == pytest.approx(30_000 / scenes["immediate"]["ms"])
    assert scenes["frames-84"]["per_second"] == pytest.approx(1000 / scenes["frames-84"]["ms"])
    assert scenes["immediate"]["draw_calls"] == 1
    assert scenes["immediate"]["uploaded_bytes"] >= 30 * 8
    assert [name for name, scene in scenes.items() if not scene["draw_calls"]] == [
        "collide",
        "hits",
        "move-many",
        "flow",
        "sight",
        "steps",
        "frames-alpha",
        "episodes",
    ]


@needs_a_canvas
def test_the_table_goes_to_stdout_and_progress_to_stderr():
    done = bench("Small_Frame", "collide", *QUICK)
    driver, mode, modules, _, _, *rows = done.stdout.splitlines()
    assert driver.startswith("Driver: ")
    assert mode.startswith("Mode: raster")
    assert modules.startswith(("Hot modules: compiled", "Hot modules: uncompiled, as"))
    assert [row.split()[:2] for row in rows] == [["small-frame", "30"], ["collide", "30"]]
    assert "small-frame" in done.stderr


def test_gles_is_really_es():
    assert report("bulk", "--gles")["driver"]["api"] == "gles"


def test_cpu_mode_comes_from_the_option_or_the_environment():
    if "Mesa" not in report("bulk")["driver"]["version"]:
        pytest.skip("only Mesa can skip drawing")
    assert report("bulk", "--cpu")["mode"] == "cpu"
    assert report("bulk", env=CPU_VARIABLES)["mode"] == "cpu"


def test_list_describes_each_scene():
    assert [line.split()[0] for line in bench("--list").stdout.splitlines()] == list(SCENES)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["blk"], "did you mean 'bulk'"),
        (["--count", "0"], "from 1 to 10,000,000"),
        (["--count", "99999999999"], "from 1 to 10,000,000"),
        (["--seconds", "nan"], "number of seconds"),
    ],
)
def test_a_wrong_argument_gets_one_message(arguments, message):
    done = bench(*arguments)
    assert done.returncode != 0
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("scene", ["bulk", "objects", "immediate", "stack", "blends", "changing-tree"])
def test_a_sprite_scene_draws_each_image_at_its_place(scene):
    crowd, picture = workloads.Crowd(30), last_picture(scene, 30)
    turn = np.radians(crowd.angle(0))
    x, y = (crowd.xy(0) + 1.6 * np.column_stack([np.cos(turn), np.sin(turn)])).astype(int).T
    assert np.abs(picture[y, x].astype(int) - workloads.images()[crowd.image, 4, 6, :3]).max() <= 2


def test_the_tile_map_fills_the_screen():
    assert last_picture("tile-map", 100 * 100).any(axis=2).all()
