import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from support.drivers import needs_a_canvas

from benchmarks import environment, heat, likeness, standings
from glcore.cli.bench.catalog import RACED


def race_of(cpu, raster=None):
    def heats(times):
        return {
            scene: {name: ms if isinstance(ms, dict) else {"ms": ms} for name, ms in results.items()}
            for scene, results in times.items()
        }

    return {
        "hardware": "a machine",
        "driver": "a driver",
        "versions": {"glcore": "1", "raylib": "2", "arcade": "3"},
        "counts": {scene: RACED[scene].count if scene in RACED else 1 for scene in cpu},
        "modes": {"cpu": heats(cpu)} | ({"raster": heats(raster)} if raster else {}),
    }


def cells(page, first):
    line = next(line for line in page.splitlines() if line.startswith(f"| {first}"))
    return [cell.strip() for cell in line.strip("|").split("|")]


def speckles(seed):
    lit = np.random.default_rng(seed).random((40, 40, 1)) < 0.3
    return (np.kron(lit, np.ones((4, 4, 3))) * 255).astype(np.uint8)


def test_the_ratio_is_to_the_fastest_peer_and_the_mean_is_geometric():
    page = standings.markdown(
        race_of(
            {
                "bulk": {"glcore": 1, "raylib": 90, "arcade": 50},
                "stack": {"glcore": 2, "raylib": 1},
                "particles-by-hand": {"glcore": 1, "raylib": 7},
            }
        )
    )
    assert cells(page, "bulk")[2:8] == ["1.00", "90.0", "50.0", "50.0x", "40x", "yes"]
    assert cells(page, "stack")[2:8] == ["2.00", "1.00", "-", "0.500x", "4x", "no"]
    assert cells(page, "Geometric mean of 2")[5:8] == ["5.00x", "", ""]


def test_the_median_is_not_moved_by_one_great_lead():
    peers = {"bulk": 90, "stack": 3, "text": 2}
    page = standings.markdown(race_of({scene: {"glcore": 1, "raylib": ms} for scene, ms in peers.items()}))
    assert cells(page, "Median of 3")[5] == "3.00x"


def test_the_mean_is_judged_once_every_scene_has_run():
    page = standings.markdown(race_of({scene: {"glcore": 1, "raylib": 3} for scene in RACED}))
    assert cells(page, "Geometric mean of 11")[5:8] == ["3.00x", "6x", "no"]


def test_targets_are_not_applied_to_other_counts():
    race = race_of({"bulk": {"glcore": 1, "raylib": 90}}) | {"counts": {"bulk": 10}}
    assert cells(standings.markdown(race), "bulk")[5:8] == ["90.0x", "", ""]


def test_a_wrong_picture_voids_the_time_in_both_modes():
    wrong = {"ms": 1, "fault": "drew nothing"}
    race = race_of({"bulk": {"glcore": 1, "raylib": 90}}, {"bulk": {"glcore": wrong, "raylib": 90}})
    page = standings.markdown(race)
    assert cells(page, "bulk")[2:8] == ["failed", "90.0", "-", "", "40x", ""]
    assert "bulk: glcore drew nothing" in page


@pytest.mark.parametrize(
    "spoil",
    [
        np.zeros_like,
        np.flipud,
        lambda good: good // 2,
        lambda good: np.where(np.arange(160)[:, None] < 140, good, 0),
    ],
    ids=["blank", "upside down", "dim", "an eighth missing"],
)
def test_the_library_that_drew_wrongly_is_the_one_named(spoil):
    good = speckles(0)
    assert list(likeness.faults("bulk", {"a": spoil(good), "b": good, "c": good})) == ["a"]


def test_agreeing_on_a_blank_picture_is_no_pass():
    blank = np.zeros((16, 16, 3), np.uint8)
    assert likeness.faults("bulk", {"a": blank, "b": blank}).keys() == {"a", "b"}


def test_a_mode_does_not_inherit_the_other(monkeypatch):
    monkeypatch.setenv("GALLIUM_NOOP", "1")
    assert "GALLIUM_NOOP" not in environment.variables("raster")
    assert environment.variables("cpu")["GALLIUM_THREAD"] == "0"


def test_a_crash_is_reported_with_its_message():
    results, pictures = heat.run_heat({"glcore": sys.executable}, "bulk", -5, 0, dict(os.environ))
    assert "ValueError" in results["glcore"]["log"]
    assert pictures == {}


@needs_a_canvas
def test_a_race_without_peers_writes_its_three_files(tmp_path):
    options = ["--libraries", "glcore", "--mode", "raster", "--scale", "0.01", "--seconds", "0"]
    command = [sys.executable, "-m", "benchmarks.race", "immediate", *options, "--out", tmp_path]
    env = {"DISPLAY": "unused", **os.environ}  # glcore needs no display, so none is started.
    subprocess.run(command, cwd=environment.ROOT, env=env, check=True, capture_output=True)
    result = json.loads((tmp_path / "race.json").read_text())["modes"]["raster"]["immediate"]["glcore"]
    assert (result["frames"], result["draw_calls"]) == (heat.TURNS, 1)
    assert cells((tmp_path / "race.md").read_text(), "immediate")[1:3] == [
        "100",
        standings.figure(result["ms"]),
    ]
    assert np.ptp(np.asarray(Image.open(tmp_path / "race.png").convert("L"))) > 200
