import numpy as np
import pytest
from support.fonts import box_font

import glcore
from glcore.text.layout import Layout

ROBOTO = glcore.Font.default()


def width(string, **options):
    return ROBOTO.measure(string, **options)[0]


def lines_of(font, string, size, wrap):
    layout = Layout()
    layout.set(font.metrics, string, size, wrap)
    return [layout.text[piece.start : piece.end] for piece in layout.pieces[: layout.piece_count]]


def test_pairs_are_kerned():
    assert width("AV", size=100) < width("A", size=100) + width("V", size=100) - 2


def test_the_default_font_covers_latin_greek_and_cyrillic():
    assert ROBOTO.has("é€ßőłΩάЖїё")


def test_text_as_people_save_it_measures_as_clean_text():
    assert ROBOTO.measure("\ufeffe\u0301\r\nb\rc") == ROBOTO.measure("é\nb\nc")


@pytest.mark.parametrize("seed", range(20))
def test_wrapping_keeps_every_letter_within_the_width(seed):
    rng = np.random.default_rng(seed)
    text, wrap = "".join(rng.choice(list("AVTo.imW-  漢。\n"), 120)), rng.uniform(20, 200)
    lines = lines_of(ROBOTO, text, 16, wrap)
    assert max(map(width, lines)) <= wrap + 1e-6
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_lines_break_between_words_and_fit_their_own_width():
    assert lines_of(ROBOTO, "one two three", 16, width("one two")) == ["one two", "three"]
    assert lines_of(ROBOTO, "a well-known fact", 16, width("a well-kno")) == ["a well-", "known", "fact"]


def test_a_line_never_starts_with_a_japanese_full_stop(tmp_path):
    font = glcore.Font(box_font(tmp_path / "boxes.ttf", "漢。"))
    assert lines_of(font, "漢漢漢。漢", 10, 30) == ["漢漢", "漢。漢"]


def test_a_missing_or_damaged_font_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"none\.ttf"):
        glcore.Font(tmp_path / "none.ttf")
    (tmp_path / "bad.ttf").write_bytes(b"not a font")
    with pytest.raises(glcore.GlcoreError, match=r"bad\.ttf"):
        glcore.Font(tmp_path / "bad.ttf")


def test_a_caret_stands_between_whole_characters():
    assert ROBOTO.carets("ae\u0301 ") == [(0, 0), (1, width("a")), (3, width("aé")), (4, width("aé "))]
    assert ROBOTO.carets("") == [(0, 0)]
