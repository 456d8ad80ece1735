import subprocess
import sys

import numpy as np
import pytest
from support.fonts import bars, box_font, packaged, saved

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


def test_a_caret_stands_between_whole_characters():
    assert ROBOTO.carets("ae\u0301 ") == [(0, 0), (1, width("a")), (3, width("aé")), (4, width("aé "))]
    assert ROBOTO.carets("") == [(0, 0)]


@pytest.fixture(scope="module")
def world():
    families = ("noto_sans_arabic", "noto_sans_devanagari", "noto_sans_thai", "open_sans")
    return glcore.Font.default(fallback=map(packaged, families))


def test_latin_has_no_ligatures_even_beside_other_scripts(world):
    assert width("fi") == pytest.approx(width("f") + width("i"), abs=0.2)
    assert world.carets("AVfi, क")[4] == (4, width("AVfi"))


@pytest.mark.parametrize("control", "\0\a\x1b\x7f\x9b\xad\u200b\u200d\u200e\u2060\u2066\ufeff\U000e0041")
def test_a_control_takes_no_room_and_keeps_the_kerning(control):
    assert ROBOTO.measure(f"A{control}V") == pytest.approx(ROBOTO.measure("AV"))


@pytest.mark.parametrize("end", ["\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"])
def test_every_kind_of_line_end_ends_a_line(end):
    assert ROBOTO.measure(f"one {end}{end}three{end}", wrap=28) == ROBOTO.measure("one \n\nthree\n", wrap=28)


@pytest.mark.parametrize(("space", "ems"), [("\xa0", 0.25), ("\u2003", 1), ("\u2009", 0.2), ("\u3000", 1)])
def test_a_missing_kind_of_space_has_its_usual_width(tmp_path, space, ems):
    font = glcore.Font(saved(bars({"a": 100}), tmp_path / "bars.ttf"))
    assert font.measure(f"a{space}a", size=100)[0] == pytest.approx(200 + 100 * ems)


def test_tabs_stop_at_every_four_spaces_from_the_start_of_the_line():
    stop = width("    ")
    assert [width(text) / stop for text in ("\t", "i\t", "WW\t", "    \t", "x\n\t\t")] == pytest.approx(
        [1, 1, 2, 2, 2]
    )


def test_a_no_break_space_holds_and_a_zero_width_one_breaks():
    assert lines_of(ROBOTO, "a 10\xa0kg", 16, width("a 10 k")) == ["a", "10\xa0kg"]
    assert lines_of(ROBOTO, "long\u200bword", 16, width("longwo")) == ["long", "word"]


def test_a_soft_hyphen_shows_only_where_it_breaks_and_must_fit():
    word = "Dampf\xadschiff\xadfahrt"
    assert width(word) == width("Dampfschifffahrt")
    assert width(word, wrap=width("Dampfschiff-") + 1) == pytest.approx(width("Dampfschiff") + width("-"))
    assert lines_of(ROBOTO, word, 16, width("Dampfschiff") + 1)[-1] == "schiff\xadfahrt"
    assert ROBOTO.measure("W\u0301\u0301\xadW", wrap=1)[1] == ROBOTO.measure("W\nW")[1]  # It cannot fit.


def test_thai_breaks_between_words(world):
    assert lines_of(world, "แมวกินปลา", 16, world.measure("แมวกินปล")[0] + 1) == ["แมวกิน", "ปลา"]


def test_a_long_word_is_cut_between_whole_characters(world):
    assert set(lines_of(world, "कि" * 5, 16, 1)) == {"कि"}
    assert lines_of(ROBOTO, "e\u0301e\u0301\r\n", 16, 1) == ["e\u0301", "e\u0301"]


def test_a_line_makes_room_for_a_script_that_stacks(world):
    assert world.measure("Kim")[1] == ROBOTO.measure("Kim")[1]
    assert world.measure("Kim سلام")[1] == pytest.approx(
        glcore.Font(packaged("noto_sans_arabic")).measure("سلام")[1]
    )


def test_carets_run_leftwards_through_hebrew_and_stand_inside_a_ligature(world, tmp_path):
    font = glcore.Font(saved(bars(dict.fromkeys("אבx", 100)), tmp_path / "bars.ttf"))
    assert font.carets("אב", size=10) == [(0, 20), (1, 10), (2, 0)]
    assert font.carets("xאבx", size=10) == [(0, 0), (1, 30), (2, 20), (3, 30), (4, 40)]
    assert font.carets("x\nxx", size=10) == [(0, 0), (1, 10), (2, 0), (3, 10), (4, 20)]
    (_, right), (_, middle), (_, left) = world.carets("لا")
    assert left < middle < right


@pytest.mark.parametrize("seed", range(30))
def test_any_mixture_wraps_within_its_width_and_loses_nothing(world, seed):
    rng = np.random.default_rng(seed)
    atoms = [
        "سلام",
        "عَلَى",
        "שלום",
        "क्षि",
        "น้ำ",
        "Kim",
        "12",
        "(",
        ")",
        " ",
        " ",
        "\t",
        "\n",
        "\u2067",
        "\u2069",
    ]
    text, wrap = "".join(rng.choice(atoms, 40)), rng.uniform(40, 200)
    layout = Layout()
    layout.set(world.metrics, text, 16, wrap)
    pieces = layout.pieces[: layout.piece_count]
    assert "".join("".join(text[piece.start : piece.end] for piece in pieces).split()) == "".join(
        text.split()
    )
    for baseline in {piece.baseline for piece in pieces}:
        line = sorted((piece.left, piece.width) for piece in pieces if piece.baseline == baseline)
        edges = np.cumsum([0, *(length for _, length in line)])
        assert [left for left, _ in line] == pytest.approx(edges[:-1])
        assert edges[-1] <= wrap + 1e-6
    stops = world.carets(text)
    assert len(stops) == glcore.count_characters(text) + 1
    assert all(-1e-6 <= x <= world.measure(text)[0] + 1e-6 for _, x in stops)


def test_plain_text_loads_no_library_for_other_scripts():
    script = """if True:
        import sys, glcore
        font = glcore.Font.default()
        for wrap in range(60, 300, 7):
            font.measure("Héllo, traveller! It's a (well-worn) way; \\"really\\", 12.5 miles.", wrap=wrap)
        print(*{"regex", "uniseg", "budoux"} & sys.modules.keys())
    """
    assert (
        subprocess.run(
            [sys.executable, "-X", "utf8", "-c", script], capture_output=True, check=True
        ).stdout.strip()
        == b""
    )
