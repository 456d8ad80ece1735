"""The bundled music, against the tune that it is arranged from."""

from functools import cache

import numpy as np
import pytest
from support.listening import render

from glcore import Song
from glcore.assets import FOLDER

MUSIC = FOLDER / "music"
THEMES = {
    "racer": ["title", "race", "results"],
    "shooter": ["title", "stage", "boss", "interval", "game_over", "victory"],
    "ninja": ["title", "mission", "boss", "interval", "game_over"],
}
ALL_THEMES = [(game, name) for game, names in THEMES.items() for name in names]
ALL_EFFECTS = [
    (game, path.stem)
    for game in THEMES
    for path in sorted((MUSIC / game).glob("*.mml"))
    if path.stem not in THEMES[game]
]
SAKURA_SCALE = {"a", "b", "c", "e", "f"}


@cache
def load(game, name):
    return Song(MUSIC / game / f"{name}.mml")


def steps(song, voice="pulse1"):
    """The note names as numbers. A slide is a scoop up to the note after it, and is left out."""
    return [note.keys[0] % 12 for note in song.notes[voice] if not note.slides]


@pytest.mark.parametrize(("game", "name"), ALL_EFFECTS)
def test_an_effect_is_audible_and_in_the_scale_of_all_that_it_plays_over(game, name):
    effect = load(game, name)
    assert 0.05 < np.abs(render(effect)).max() < 1
    assert set(effect.scale) <= SAKURA_SCALE
    over_interval = name in ("treasure", "rank_up") or (
        name.startswith("menu") and "interval" in THEMES[game]
    )
    for theme in THEMES[game]:
        if theme != "interval" or over_interval:
            assert set(effect.scale) <= set(load(game, theme).scale), theme


@pytest.mark.parametrize(("game", "name"), ALL_THEMES)
def test_a_themes_voices_end_together(game, name):
    song = load(game, name)
    text = (MUSIC / game / f"{name}.mml").read_text(encoding="utf-8")
    marked = Song(text + "".join(f"\n{voice}: k0 o4 c" for voice in song.notes))
    assert len(song.notes) >= 3
    assert [notes[-1].start for notes in marked.notes.values()] == pytest.approx(
        [song.duration] * len(song.notes)
    )


@pytest.mark.parametrize("game", THEMES)
def test_the_main_theme_opens_with_the_tune_in_its_scale(game):
    song = load(game, "title")
    assert steps(song)[:6] == steps(Song("aab aab"))
    assert set(song.scale) == SAKURA_SCALE


@pytest.mark.parametrize("game", ["shooter", "ninja"])
def test_the_interval_takes_the_last_phrases_into_the_major(game):
    song = load(game, "interval")
    assert steps(song)[:12] == steps(Song("aab aab e f+ b a f+ e"))
    assert "c+" in song.scale
    assert "c" not in song.scale


@pytest.mark.parametrize("game", ["shooter", "ninja"])
def test_game_over_takes_the_closing_phrase_and_ends_sus4_sus2_minor(game):
    song = load(game, "game_over")
    assert steps(song)[:6] == steps(Song("e f b a f e"))
    chords = zip(*(steps(song, voice)[-3:] for voice in ("triangle", "pulse2", "pulse1")), strict=True)
    assert [list(chord) for chord in chords] == [steps(Song(chord)) for chord in ("ade", "abe", "ace")]
