"""Turns the race's measurements into ratios, verdicts and a Markdown page."""

import statistics
from dataclasses import dataclass
from typing import Any

from glcore.cli.bench.catalog import BESIDE, RACED, SCENES
from glcore.cli.bench.mode import MEANINGS

# How many times as fast as the best peer glcore should be, at each scene's usual count.
CPU_TARGETS: dict[str, float] = {
    "bulk": 40,
    "objects": 2,
    "static": 3,
    "immediate": 2,
    "styled": 2,
    "stack": 4,
    "blends": 3,
    "text": 4,
    "shapes": 7,
    "particles": 200,
    "trails": 2,
    **dict.fromkeys(BESIDE, 2),
}
TARGETS: dict[str, dict[str, float]] = {"cpu": CPU_TARGETS, "raster": dict.fromkeys(RACED, 0.95)}
MEAN_TARGETS = {"cpu": 6, "raster": 0.95}
TITLES = {"cpu": "CPU mode", "raster": "Raster mode"}
NOTES = """\
Ratios are the best peer's time over glcore's. In a scored row a dash means that the library lacks the
feature: only raylib has a matrix stack, and only arcade a finished particle system. Skia enters only
`polygons` and `paths`, where it and glcore alone have anti-aliased edges. Those two and `crowd` are not in
the mean.

In scored rows pygame-ce and raylib are handed rectangles that are already filled in. In the `-unpacked` rows
they start from the same plain numbers as glcore, and `particles-by-hand` sets glcore's particles against ones
written in NumPy and drawn by a peer. Those three rows are not scored, and are not in the mean."""

Race = dict[str, Any]


@dataclass(frozen=True)
class Standing:
    """One scene in one mode. `ms` leaves out any library that failed on the scene in either mode."""

    scene: str
    ms: dict[str, float]
    target: float | None

    @property
    def best_peer(self) -> str | None:
        """The fastest library other than glcore."""
        return min((name for name in self.ms if name != "glcore"), key=self.ms.__getitem__, default=None)

    @property
    def ratio(self) -> float | None:
        """How many times as fast as the best peer glcore was."""
        return self.ms[self.best_peer] / self.ms["glcore"] if self.best_peer and "glcore" in self.ms else None


def faults(race: Race) -> list[tuple[str, str, str]]:
    """(scene, library, what went wrong) for each failure."""
    return [
        (scene, library, f"{result['fault']} ({mode} mode)")
        for mode, heats in race["modes"].items()
        for scene, results in heats.items()
        for library, result in results.items()
        if "fault" in result
    ]


def standings(race: Race, mode: str) -> list[Standing]:
    """One for each scene that was run."""
    failed = {(scene, library) for scene, library, _ in faults(race)}
    return [
        Standing(
            scene,
            {library: result["ms"] for library, result in results.items() if (scene, library) not in failed},
            TARGETS[mode].get(scene)
            if scene in SCENES and race["counts"][scene] == SCENES[scene].count
            else None,
        )
        for scene, results in race["modes"][mode].items()
    ]


def scored_ratios(rows: list[Standing]) -> list[float]:
    """The ratios of the scored scenes that have one."""
    return [row.ratio for row in rows if row.ratio and row.scene in RACED]


def figure(value: float) -> str:
    """Three significant digits, never with an exponent."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def table(header: list[str], rows: list[list[str]]) -> str:
    """Markdown that also lines up in a terminal: the first column to the left, the rest to the right."""
    first, *rest = (max(3, *map(len, column)) for column in zip(header, *rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in rest)]
    lines = [[name.ljust(first), *map(str.rjust, cells, rest)] for name, *cells in (header, rule, *rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def markdown(race: Race) -> str:
    """The whole result."""
    versions = ", ".join(f"{library} {version}" for library, version in race["versions"].items())
    parts = ["# glcore and its peers", f"{race['hardware']}. {race['driver']}.", f"{versions}."]
    for mode in race["modes"]:
        parts += [f"## {TITLES[mode]}", f"Median milliseconds a frame: {MEANINGS[mode]}.", _table(race, mode)]
    parts.append(NOTES)
    if "raster" not in race["modes"]:
        parts.append("Pictures are compared in raster mode only, so these were not checked.")
    if failures := faults(race):
        parts += ["## Failures", "\n".join(f"- {scene}: {who} {what}" for scene, who, what in failures)]
    return "\n\n".join(parts) + "\n"


def _table(race: Race, mode: str) -> str:
    libraries, rows, lines = list(race["versions"]), standings(race, mode), []
    for row in rows:
        results = race["modes"][mode][row.scene]
        times = [
            figure(row.ms[library]) if library in row.ms else "failed" if library in results else "-"
            for library in libraries
        ]
        uploaded = results.get("glcore", {}).get("uploaded_bytes")
        cells = [f"{race['counts'][row.scene]:,}", *times, *_verdict(row.ratio, row.target)]
        lines.append([row.scene, *cells, "" if uploaded is None else f"{uploaded:,}"])
    ratios, blanks = scored_ratios(rows), [""] * (1 + len(libraries))
    whole_race = sum(bool(row.ratio and row.target) for row in rows if row.scene in RACED) == len(RACED)
    if ratios:
        mean = _verdict(statistics.geometric_mean(ratios), MEAN_TARGETS[mode] if whole_race else None)
        lines.append([f"Median of {len(ratios)}", *blanks, *_verdict(statistics.median(ratios), None), ""])
        lines.append([f"Geometric mean of {len(ratios)}", *blanks, *mean, ""])
    return table(["Scene", "Count", *libraries, "Ratio", "Target", "Met", "glcore's uploaded bytes"], lines)


def _verdict(ratio: float | None, target: float | None) -> list[str]:
    met = "" if ratio is None or target is None else "yes" if ratio >= target else "no"
    return [f"{figure(ratio)}x" if ratio else "", f"{target:g}x" if target else "", met]
