import random
import re

import numpy as np
import pytest
from support.mangling import mangle
from support.racing import COURSE_FILE, DT, new_race

import glcore
from glcore.cli.main import main
from glcore.games.racer import buttons, pilot
from glcore.games.racer.rules.course import MAX_FILE_BYTES, SCREEN, load_course
from glcore.games.racer.rules.road import WALL_PIXELS

TEXT = COURSE_FILE.read_text()
POINTS = "checkpoints = [[0.7, 0], [0, 0.7], [-0.7, -0.5]]"


def write(folder, content, name="course.toml"):
    file = folder / name
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "\ufeff" + TEXT,
        "\n\n" + TEXT.replace("\n", "  \n\n").rstrip(),
        TEXT.replace("checkpoints =", "Checkpoints=").replace("laps = 3", "LAPS = 3.0"),
        TEXT.replace("[0, ", "[-0.0, "),
    ],
    ids=[
        "Windows line ends",
        "old Mac line ends",
        "BOM",
        "blank lines",
        "letter case",
        "spelling of numbers",
    ],
)
def test_a_file_as_people_save_it_is_the_same_course(tmp_path, text):
    course, clean = load_course(write(tmp_path, text, "Côte d'Azur 2.TOML")), load_course(COURSE_FILE)
    assert (course, course.fingerprint) == (clean, clean.fingerprint)


def test_only_checkpoints_are_needed(tmp_path):
    course = load_course(write(tmp_path, POINTS, "Nu\u0308rburg ring.toml"))
    assert (course.name, course.laps, course.radius) == ("Nürburg ring", 3, load_course(COURSE_FILE).radius)


def test_the_fingerprint_follows_the_race_and_not_its_name(tmp_path):
    def fingerprint(text):
        return load_course(write(tmp_path, text)).fingerprint

    assert fingerprint(f'name = "Other"\n{POINTS}') == fingerprint(POINTS)
    changed = [POINTS, f"laps = 2\n{POINTS}", f"radius = 0.3\n{POINTS}", POINTS.replace("-0.5", "-0.6")]
    assert len(set(map(fingerprint, changed))) == 4


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "checkpoints is missing"),
        ("version = 1\nlaps = three", "line 2"),
        (POINTS.encode("utf-16"), "save it as UTF-8"),
        (f"version = 2\nwidth = 1\n{POINTS}", "version is 2"),
        (f"lap = 2\n{POINTS}", "'lap' is not a course key"),
        (f"laps = 2\nLaps = 3\n{POINTS}", "given twice"),
        (f"laps = 0\n{POINTS}", "laps is 0; it must be a whole number from 1 to 9"),
        (f"laps = 2.5\n{POINTS}", "laps is 2.5"),
        (f"laps = true\n{POINTS}", "laps is True"),
        (f"radius = nan\n{POINTS}", "radius is nan"),
        (f"name = 7\n{POINTS}", "name is 7"),
        (f'name = "{"x" * 41}"\n{POINTS}', "at most 40 characters"),
        ("checkpoints = [[0, 0], [1, 1]]", "there are 2 checkpoints"),
        (f"checkpoints = {[[1, 1], [0, 0], [1, 0]] * 17}", "there are 51 checkpoints"),
        (POINTS.replace("0, 0.7", "0, 240"), "checkpoint 2 is [0, 240]"),
        (POINTS.replace("0.7, 0", "0,7, 0"), "checkpoint 1 is [0, 7, 0]"),
        (POINTS.replace("]]", "], [0.7, 0]]"), "checkpoints 4 and 1 are 0 apart"),
        ("checkpoints = [[0, 0], [0.3, 0], [0, 0.4]]", "a lap is 1.20 long"),
        ("#" * (MAX_FILE_BYTES + 1), "over 64 KB"),
        ("checkpoints = " + "[" * 9000, "not valid TOML"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_wrong_file_is_named_with_its_fault(tmp_path, content, message):
    file = write(tmp_path, content)
    with pytest.raises(glcore.GlcoreError, match=re.escape(message)) as error:
        load_course(file)
    assert str(file) in str(error.value)


@pytest.mark.parametrize("name", ["course.toml", "missing.toml", "."])
def test_the_command_refuses_a_wrong_course_in_one_line(tmp_path, capsys, name):
    write(tmp_path, "laps = 0")
    assert main(["shot", "racer", str(tmp_path / "out.png"), "--set", f"course={tmp_path / name}"]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / name) in line


def test_a_damaged_file_loads_or_is_refused(tmp_path):
    chance, refused = random.Random(0), 0
    for _ in range(400):
        try:
            race = new_race(write(tmp_path, mangle(TEXT, chance)))
        except glcore.GlcoreError:
            refused += 1
        else:
            assert np.isfinite(race.road.curvature).all()
    assert 100 < refused < 400


def random_courses(count):
    rng = np.random.default_rng(0)
    while count:
        points = (rng.uniform(-1, 1, (rng.integers(3, 9), 2)) * rng.choice([0.4, 1, 1.4])).clip(-1, 1)
        gaps = np.hypot(*(points - np.roll(points, 1, axis=0)).T)
        if gaps.min() > 0.2 and gaps.sum() > 2:
            count -= 1
            yield points.tolist()


@pytest.mark.parametrize(
    "points",
    [[[-1, 0], [0, 0], [1, 0]], [[1, 1], [-1, 1], [-1, -1], [1, -1]], *random_courses(12)],
)
def test_any_course_gets_a_road_on_the_screen_that_can_be_driven(tmp_path, points):
    race = new_race(write(tmp_path, f"laps = 1\ncheckpoints = {points}"))
    road = race.road
    assert all(road.point(index) in SCREEN.inflated(-WALL_PIXELS + 1) for index in range(len(road.points)))
    for gate, checkpoint in zip(road.gates, race.course.checkpoints, strict=True):
        assert road.point(gate).distance_to(checkpoint) < race.course.radius

    controls = glcore.Controls()
    buttons.bind(controls.input)
    while not race.finished:
        pilot.drive(race, controls)
        controls.input.advance()
        race.step(buttons.read(controls.input), DT)
        assert race.total_steps < 3000
