"""The race as a picture, drawn by glcore: `python -m benchmarks.chart race.json race.png`."""

import json
import math
import statistics
import sys
from pathlib import Path

import glcore
from glcore.cli.bench.catalog import RACED

from .standings import TITLES, Race, Standing, figure, scored_ratios, standings

PAPER, INK, FAINT, RULE, AHEAD, BEHIND = "#ffffff", "#1c2330", "#667085", "#e4e7ec", "#1570ef", "#e0702a"
MARGIN, PANEL_WIDTH, NAME_WIDTH, TOP, ROW_HEIGHT = 32, 520, 132, 164, 30
BAR_LEFT, BAR_RIGHT, OUR_TIME, PEER_TIME = 48, 280, 380, 496  # Across a panel.
SUBTITLES = {"cpu": "the library's own cost", "raster": "whole frames, drawing included"}


def save_chart(race: Race, path: Path) -> None:
    """Write a PNG at twice its logical size."""
    panels = {mode: [row for row in standings(race, mode) if row.scene in RACED] for mode in race["modes"]}
    scenes = [row.scene for row in next(iter(panels.values()))]
    width = 2 * MARGIN + NAME_WIDTH + PANEL_WIDTH * len(panels)
    bottom = TOP + ROW_HEIGHT * len(scenes)
    footer = f"{race['hardware']}. {race['driver']}."
    with glcore.offscreen(width, bottom + 92, pixel_ratio=2) as gfx:
        gfx.clear(PAPER)
        gfx.text("glcore against the fastest peer on each scene", MARGIN, 26, INK, size=24)
        gfx.text(
            "Times as fast, on a logarithmic scale. Longer to the right is better.",
            MARGIN,
            60,
            FAINT,
            size=14,
        )
        for i, scene in enumerate(scenes):
            gfx.text(scene, MARGIN, TOP + ROW_HEIGHT * (i + 0.5), INK, size=14, anchor=(0, 0.5))
        for i, (mode, rows) in enumerate(panels.items()):
            with gfx.push():
                gfx.translate(MARGIN + NAME_WIDTH + PANEL_WIDTH * i, TOP)
                _draw_panel(gfx, mode, rows)
        gfx.text(footer, MARGIN, bottom + 44, FAINT, size=12, wrap=width - 2 * MARGIN)
        gfx.save(path)


def _draw_panel(gfx: glcore.Canvas, mode: str, rows: list[Standing]) -> None:
    ratios = scored_ratios(rows)
    low, high, bottom = min([0.8, *ratios]), max([2, *ratios]), ROW_HEIGHT * len(rows)

    def place(ratio: float) -> int:
        return round(BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * math.log(ratio / low) / math.log(high / low))

    summary = (
        f": {figure(min(ratios))}x at worst, {figure(statistics.median(ratios))}x median" if ratios else ""
    )
    gfx.text(TITLES[mode] + summary, 0, -62, INK, size=17)
    gfx.text(SUBTITLES[mode].capitalize(), 0, -38, FAINT, size=13)
    for heading, x in (("glcore, ms", OUR_TIME), ("best peer, ms", PEER_TIME)):
        gfx.text(heading, x, -4, FAINT, size=11, anchor=(1, 1))
    for tick in (0.01, 0.1, 0.5, 1, 2, 5, 10, 20) if high / low < 30 else (0.01, 0.1, 1, 10, 100, 1000):
        if low <= tick <= high:
            gfx.rect(place(tick), 0, 1, bottom + 4, FAINT if tick == 1 else RULE)
            gfx.text(f"{tick:g}x", place(tick), bottom + 8, FAINT, size=12, anchor=(0.5, 0))
    for i, row in enumerate(rows):
        if not (row.ratio and row.best_peer):
            continue
        y, ahead = ROW_HEIGHT * (i + 0.5), row.ratio >= 1
        left, right = sorted((place(1), place(row.ratio)))
        gfx.rect(left, y - 9, right - left + 1, 18, AHEAD if ahead else BEHIND)
        x, anchor = (right + 7, (0, 0.5)) if ahead else (left - 6, (1, 0.5))
        gfx.text(f"{figure(row.ratio)}x", x, y, INK, size=13, anchor=anchor)
        gfx.text(figure(row.ms["glcore"]), OUR_TIME, y, INK, size=12, anchor=(1, 0.5))
        gfx.text(
            f"{row.best_peer} {figure(row.ms[row.best_peer])}", PEER_TIME, y, FAINT, size=12, anchor=(1, 0.5)
        )


if __name__ == "__main__":
    save_chart(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")), Path(sys.argv[2]))
