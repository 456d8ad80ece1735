"""Course files: reading and checking them, and turning their units into pixels."""

import hashlib
import math
import os
import tomllib
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from glcore import GlcoreError, Rect, Vec2

SCREEN = Rect(0, 0, 960, 640)
PIXELS_PER_UNIT = 264

VERSION = 1
MAX_FILE_BYTES = 64 * 1024
MAX_NAME_LENGTH = 40
CHECKPOINT_COUNTS = (3, 50)
LAP_COUNTS = (1, 9)
RADIUS_UNITS = (0.15, 0.5)
SHORTEST_LAP_UNITS = 2


@dataclass(frozen=True)
class Course:
    """Checkpoints to take in order, in pixels. The car starts on the last."""

    name: str
    laps: int
    radius: float
    checkpoints: tuple[Vec2, ...]

    @property
    def fingerprint(self) -> str:
        """The same for any two files that make the same race, whatever they are called."""
        return hashlib.sha256(
            repr([self.laps, self.radius, *map(tuple, self.checkpoints)]).encode()
        ).hexdigest()[:16]


def to_pixels(x: float, y: float) -> Vec2:
    """Where a point in course units, with y up, is on the screen."""
    return SCREEN.center + Vec2(x, -y) * PIXELS_PER_UNIT


def load_course(file: str | os.PathLike[str]) -> Course:
    """Read a course. A wrong one is a GlcoreError that names the file, the value and the rule."""
    path = Path(file).expanduser()
    if not path.is_file():
        raise FileNotFoundError(f"there is no course file at {path}; give the path of a .toml file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise GlcoreError(f"{path} is over {MAX_FILE_BYTES // 1024} KB, the limit for a course file")
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise GlcoreError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise GlcoreError(f"{path} is not valid TOML: {error}") from None
    try:
        return _course(table, path.stem[:MAX_NAME_LENGTH])
    except ValueError as error:
        raise GlcoreError(f"{path}: {error}") from None


def _course(table: dict[str, Any], file_name: str) -> Course:
    given = {key.lower(): value for key, value in table.items()}
    if len(given) < len(table):
        raise ValueError("a key is given twice, in different letter case; keep one")
    defaults = {"version": VERSION, "name": file_name, "laps": 3, "radius": 0.2, "checkpoints": None}
    fields: dict[str, Any] = defaults | given
    if not _within(fields["version"], VERSION, VERSION):
        raise ValueError(
            f"version is {brief(fields['version'])}, and this racer reads version = {VERSION}; "
            "write it so, without quotes, or upgrade glcore"
        )
    for key in given:
        if key not in defaults:
            raise ValueError(f"{brief(key)} is not a course key; the keys are {', '.join(defaults)}")

    name, laps, radius = fields["name"], fields["laps"], fields["radius"]
    if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"name is {brief(name)}; it must be text of at most {MAX_NAME_LENGTH} characters")
    if not _within(laps, *LAP_COUNTS) or laps % 1:
        raise ValueError(f"laps is {brief(laps)}; it must be a whole number {_span(LAP_COUNTS)}")
    if not _within(radius, *RADIUS_UNITS):
        raise ValueError(f"radius is {brief(radius)}; it must be a number {_span(RADIUS_UNITS)}")
    points = fields["checkpoints"]
    _check_checkpoints(points, radius)
    name = unicodedata.normalize("NFC", " ".join(name.split()) or file_name)
    return Course(name, int(laps), radius * PIXELS_PER_UNIT, tuple(to_pixels(x, y) for x, y in points))


def _check_checkpoints(points: Any, radius: float) -> None:
    if not isinstance(points, list):
        found = "missing" if points is None else brief(points)
        raise ValueError(f"checkpoints is {found}; write checkpoints = [[0.7, 0], [0, 0.7], [-0.7, -0.5]]")
    if not _within(len(points), *CHECKPOINT_COUNTS):
        raise ValueError(f"there are {len(points)} checkpoints; a course has {_span(CHECKPOINT_COUNTS)}")
    for number, point in enumerate(points, 1):
        if not (isinstance(point, list) and len(point) == 2 and all(_within(v, -1, 1) for v in point)):
            raise ValueError(f"checkpoint {number} is {brief(point)}; it must be [x, y], each from -1 to 1")
    gaps = [math.dist(point, points[index - 1]) for index, point in enumerate(points)]
    for index, gap in enumerate(gaps):
        if gap <= radius:
            raise ValueError(
                f"checkpoints {index or len(points)} and {index + 1} are {gap:.2g} apart; neighbours must be "
                f"more than the radius ({radius}) apart, so move or remove one (the road closes by itself)"
            )
    if sum(gaps) < SHORTEST_LAP_UNITS:
        raise ValueError(
            f"a lap is {sum(gaps):.2f} long; a road needs at least {SHORTEST_LAP_UNITS}, "
            "so spread the checkpoints out"
        )


def _within(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and bool(low <= value <= high)


def _span(limits: tuple[float, float]) -> str:
    return f"from {limits[0]} to {limits[1]}"
