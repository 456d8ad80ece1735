import random
import re

import numpy as np
import pytest
from support.listening import render

from glcore import GlcoreError, Song
from glcore.audio.tokens import MAX_CHARACTERS

TUNE = "; café\nversion: 1\nt90\n$x = c d\npulse1: o5 [$x]2 e+8.\n\ntriangle: o2 a1\n"


def keys(text, voice="pulse1"):
    return [note.keys for note in Song(text).notes[voice]]


def spans(text, voice="pulse1"):
    return np.array([note[:2] for note in Song(text).notes[voice]])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("c d e f g a b", [60, 62, 64, 65, 67, 69, 71]),
        ("c+ c# c♯ d- d♭ c- b+", [61, 61, 61, 61, 61, 59, 72]),
        ("o5 c > c << c", [72, 84, 60]),
        ("k-2 d k12 d", [60, 74]),
        ("[c [d]3 ] e", [60, 62, 62, 62, 60, 62, 62, 62, 64]),
        ("$up = c >\n$two = $up $up\n$two c", [60, 72, 84]),
        ("c ; d\n# e\n// f\ng", [60, 67]),
    ],
)
def test_notes_have_their_keys(text, expected):
    assert keys(text) == [(key,) for key in expected]


def test_octave_changes_end_with_their_group():
    assert keys("{ce>c} (c<c) c") == [(60, 64, 72), (60, 48), (60,)]


@pytest.mark.parametrize(
    ("text", "beats"),
    [("c", 1), ("c8.", 0.75), ("c2..", 3.5), ("l8. c", 0.75), ("c4^16", 1.25), ("c&c8", 1.5), ("c4&8", 1.5)],
)
def test_lengths_make_one_note(text, beats):
    assert spans(f"t60 {text}") == pytest.approx(np.array([[0, beats]]))


def test_a_tempo_change_in_one_voice_moves_them_all():
    assert spans("t60 pulse1: c t120 c c triangle: c2 c", "triangle") == pytest.approx(
        np.array([[0, 1.5], [1.5, 2]])
    )


def test_settings_before_the_labels_start_every_voice():
    assert keys("o2\npulse2: c\ntriangle: e\npulse2: d", "pulse2") == [(36,), (38,)]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("c d\n  e h", "line 2, column 5", "'h' is not a command"),
        ("c v16", "line 1, column 3", "from 0 to 15, but has 16"),
        ("c0", "line 1, column 1", "from 1 to 192"),
        ("t c", "line 1, column 1", "no number"),
        ("t120.5 c", "line 1, column 1", "'t' takes whole numbers"),
        ("c\n [d e", "line 2, column 2", "never closed"),
        ("c ]", "line 1, column 3", "closes nothing"),
        ("{c e", "line 1, column 1", "never closed"),
        ("{c4 e}", "line 1, column 2", "only notes and octaves"),
        ("o8 >c", "line 1, column 5", "octave 9"),
        ("r &c", "line 1, column 3", "no note comes before"),
        ("\nbass: c", "line 2, column 1", "use one of pulse1, pulse2, triangle, noise"),
        ("$a = c $a", "line 1, column 8", "not defined"),
        ("@e1,2 c", "line 1, column 1", "@e0,200,8"),
        ("version: 2\nc", "line 1, column 1", "version 2"),
    ],
)
def test_an_error_gives_the_line_the_column_and_the_rule(text, place, words):
    with pytest.raises(ValueError, match=f"^{place}: .*{re.escape(words)}"):
        Song(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[" * 50 + "c" + "]9999" * 50, "100,000 commands"),
        ("$m0 = cc\n" + "".join(f"$m{i + 1} = $m{i} $m{i}\n" for i in range(80)), "100,000 commands"),
        ("[" * 90_000, "never closed"),
        ("t10 [c1]999", "over the limit of 1,200"),
        (" " * (MAX_CHARACTERS + 1), "200,000 characters"),
        ("c" + "9" * 50_000, "from 1 to 192"),
        ("; nothing", "no notes"),
    ],
    ids=lambda value: value[:12],
)
def test_a_song_past_a_limit_is_refused(text, words):
    with pytest.raises(GlcoreError, match=words):
        Song(text)


@pytest.mark.parametrize(
    "saved", ["\ufeff" + TUNE, TUNE.replace("\n", "\r\n"), TUNE.upper(), TUNE.replace(" ", "\t\u00a0")]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    path = tmp_path / "my thème.MML"
    path.write_bytes(saved.encode())
    assert Song(path).notes == Song(str(path)).notes == Song(TUNE).notes


def test_a_bad_file_is_named(tmp_path):
    path = tmp_path / "tune.mml"
    with pytest.raises(FileNotFoundError):
        Song(str(path))
    path.write_text("c x")
    with pytest.raises(GlcoreError, match=r"tune\.mml: line 1, column 3"):
        Song(path)
    path.write_text("c", encoding="utf-16")
    with pytest.raises(GlcoreError, match="save it as UTF-8"):
        Song(path)
    with pytest.raises(GlcoreError, match="is a folder"):
        Song(tmp_path)
    with pytest.raises(TypeError, match="not bytes"):
        Song(b"c")


def test_any_text_plays_or_is_refused_clearly():
    sound = [
        "c",
        "d+",
        "e-8",
        "a192",
        "b1.",
        "r",
        "^",
        "&",
        ">",
        "<",
        "o0",
        "o8",
        "t1000",
        "q1",
        "v0",
        "k48",
        "@0",
        "@v200",
        "@e9,1,0",
        "@e0,1,15",
        "{ceg}",
        "(c>c)64",
        "[c]3",
    ]
    stray = [*"[]{}()$=:;,.-9\n\0é²٣", "\nnoise:", "\ntriangle:", "\n$a =", "$a ", "]9999", "version:"]
    rng = random.Random(5)
    played, refusals = 0, []
    for _ in range(1500):
        text = "".join(rng.choices(sound * 4 + stray, k=rng.randint(1, 12)))
        try:
            song = Song(text)
        except GlcoreError as error:
            refusals.append(str(error))
            continue
        played += 1
        assert np.abs(render(song, 3, pitch=16, loop=True)).max() <= 1, text
        for track in song.tracks.values():
            levels = track.level.at(np.linspace(0, song.length, 200), 0, song.length)
            assert 0 <= np.min(levels) <= np.max(levels) <= 1 + 1e-9, text
    assert played > 200
    assert all(
        re.match("line [0-9]+, column [0-9]+: |there are no notes|the song lasts", text) for text in refusals
    )


def test_in_scale_moves_each_note_to_the_nearest_and_leaves_noise_alone():
    song = Song("pulse1: c c+ d+ f+ g+ {ab-} noise: d")
    moved = song.in_scale("A, B, C, E, F")
    assert [note.keys for note in moved.notes["pulse1"]] == [(60,), (60,), (64,), (65,), (69,), (69, 69)]
    assert moved.notes["noise"] == song.notes["noise"]
    assert song.scale == ("c", "c+", "d+", "f+", "g+", "a", "a+")
    assert np.array_equal(render(Song("g+8").in_scale(Song("o2 a e"))), render(Song("a8")))
    with pytest.raises(ValueError, match="note names"):
        song.in_scale("minor")
