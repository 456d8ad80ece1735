"""The scenes of text that is more than plain labels."""

import math
from importlib import import_module

import glcore

from . import workloads
from .drawing import textures
from .stopwatch import Stopwatch

SHAPED_WORDS = ("النتيجة", "कुल अंक")
DAMAGE_LIFE_FRAMES = 50


def shaped_text(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    """Without the Noto fonts the labels are still ordered and shaped, but into missing-character boxes."""
    font = glcore.Font.default(fallback=import_module("glcore.games.examples.dialogue").noto_fonts())
    places = workloads.label_places(count)
    for frame in watch.frames():
        scores = enumerate(workloads.label_texts(count, frame))
        rows = list(
            zip([text.replace("Score", SHAPED_WORDS[i % 2]) for i, text in scores], places, strict=True)
        )
        with watch:
            for label, (x, y) in rows:
                gfx.text(label, x, y, size=workloads.LABEL_SIZE, font=font)


def rich_text(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    coin, places = textures()[0], workloads.label_places(count)
    for frame in watch.frames():
        rows = list(zip([text[-7:] for text in workloads.label_texts(count, frame)], places, strict=True))
        with watch:
            for score, (x, y) in rows:
                gfx.text(["Gain ", glcore.Span(score, "gold"), coin], x, y, size=workloads.LABEL_SIZE)


def growing_text(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    """Damage numbers: each swells and shrinks, and is then another."""
    crowd = workloads.Crowd(count)
    for frame in watch.frames():
        rows = []
        for i, x, y, _ in crowd.rows(frame, range(count)):
            lives, age = divmod(frame / DAMAGE_LIFE_FRAMES + i * math.tau, 1)
            rows.append((f"{100 + lives * 7919 % 900:.0f}", x, y, 18 + 28 * math.sin(math.pi * age)))
        with watch:
            for damage, x, y, size in rows:
                gfx.text(damage, x, y, "gold", size=size, anchor=(0.5, 0.5), outline="black")


SCENES = {"shaped-text": shaped_text, "rich-text": rich_text, "growing-text": growing_text}
