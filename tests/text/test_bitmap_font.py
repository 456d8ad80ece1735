import contextlib
import random
import re

import numpy as np
import pytest
from PIL import Image
from support.mangling import mangle
from support.pixels import ink_box, noise, render

import glcore

TEXT = """\
info face="Böld Hero" size=-8 bold=0 charset="" unicode=1 smooth=0 padding=0,0,0,0
common lineHeight=10 base=7 scaleW=16 scaleH=8 pages=1 packed=0
page id=0 file="héro page.png"
chars count=4
char id=32   x=0 y=0 width=0 height=0 xoffset=0  yoffset=0 xadvance=3 page=0 chnl=15
char id=65   x=0 y=0 width=4 height=6 xoffset=1  yoffset=1 xadvance=6 page=0 chnl=4
char id=1488 x=4 y=0 width=4 height=6 xoffset=0  yoffset=1 xadvance=4 page=0 chnl=2 letter="="
char id=233  x=8 y=2 width=5 height=6 xoffset=-1 yoffset=3 xadvance=5 page=0 chnl=2
kernings count=1
kerning first=65 second=233 amount=2
"""
SHEET = noise(1, 16, 8, opaque=True)


def as_xml(text):
    tags = [line.split(None, 1) for line in text.splitlines()]
    fields = [(tag, re.sub(r'=([^"\s]+)', r'="\1"', rest.replace(' letter="="', ""))) for tag, rest in tags]
    return '<?xml version="1.0"?>\n<font>' + "".join(f"<{tag} {rest}/>\n" for tag, rest in fields) + "</font>"


def load(folder, content=TEXT, sheet=SHEET, **options):
    Image.fromarray(sheet).save(folder / "héro page.png")
    (folder / "hero.fnt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return glcore.BitmapFont(folder / "hero.fnt", **options)


@pytest.fixture(scope="module")
def gfx():
    with glcore.offscreen(64, 48) as canvas:
        yield canvas


@pytest.mark.parametrize(
    "save_as",
    [
        str,
        as_xml,
        lambda text: "\ufeff\n" + text.replace("\n", " \r\n\r\n"),
        lambda text: text.replace("héro", "HE\u0301RO"),
    ],
    ids=["text", "xml", "windows", "mac"],
)
def test_a_bmfont_is_drawn_texel_for_texel_at_its_own_size(gfx, tmp_path, save_as):
    font = load(tmp_path, save_as(TEXT))
    expected = np.zeros((48, 64, 3), np.uint8)
    expected[1:7, 1:5] = expected[11:17, 4:8] = SHEET[:6, :4, :3]
    expected[3:9, 7:12] = SHEET[2:, 8:13, :3]
    assert np.array_equal(
        render(gfx, lambda: gfx.text("Ae\u0301\n A", 0, 0, size=8, font=font))[..., :3], expected
    )
    assert font.measure("Aé\n A", size=16) == (26, 40)


def test_the_file_says_whether_it_is_smooth_unless_the_caller_does(gfx, tmp_path):
    for options, is_hard in (({}, True), ({"smooth": True}, False)):
        font = load(tmp_path, **options)
        frame = render(gfx, lambda font=font: gfx.text("A", 0, 0, size=24, font=font))
        assert np.array_equal(frame[3:21, 3:15], SHEET[:6, :4].repeat(3, 0).repeat(3, 1)) == is_hard


def test_grey_and_packed_pages_are_ink(gfx, tmp_path):
    for content, sheet in ((TEXT, SHEET[..., 0]), (TEXT.replace("packed=0", "packed=1"), SHEET)):
        font = load(tmp_path, content, sheet)
        gfx.clear("transparent")
        gfx.text("A", 0, 0, size=8, font=font)
        assert np.array_equal(gfx.read()[1:7, 1:5, 3], SHEET[:6, :4, 0])


def test_hebrew_runs_right_to_left_and_shares_a_baseline_with_other_fonts(gfx, tmp_path):
    font = load(tmp_path)
    frame = render(gfx, lambda: gfx.text("א A", 0, 0, size=8, font=font))
    assert np.array_equal(frame[1:7, 9:13], SHEET[:6, 4:8])
    frame = render(gfx, lambda: gfx.text(["I ", glcore.Span("A", font=font, size=8)], 0, 0, size=32))
    assert ink_box(frame[:, :10], 100)[3] == ink_box(frame[:, 10:])[3]


def test_a_character_that_it_lacks_is_an_error_unless_the_file_has_a_glyph_for_that(tmp_path):
    with pytest.raises(ValueError, match="has no 'x'"):
        load(tmp_path).measure("Ax")
    assert load(tmp_path).measure("A\xa0\u200e\tA", size=8)[0] == 18
    assert load(tmp_path, TEXT.replace("id=1488", "id=-1")).measure("Ax", size=8)[0] == 10


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"BMF\3\1", "binary BMFont"),
        (b"\0\1\0\0\0", r"glcore\.Font"),
        ('{"pages": []}', "JSON"),
        ("<font><info", "damaged"),
        ("", "not a BMFont file"),
        (TEXT + "distanceField fieldType=msdf", "distance-field"),
        (TEXT.replace("x=8", "x=12"), "char '233': it reaches past"),
        (TEXT.replace("xadvance=6", "xadvance=six"), "xadvance is 'six'"),
        (TEXT.replace("page id=0", "page id=1"), "one of the file's pages"),
        (TEXT.replace("lineHeight=10", ""), "lineHeight is missing"),
    ],
    ids=range(10),
)
def test_a_bad_file_says_what_is_wrong(tmp_path, content, message):
    with pytest.raises(glcore.GlcoreError, match=rf"hero\.fnt.*{message}"):
        load(tmp_path, content)


@pytest.mark.parametrize("text", ["ZA", "AZ ", "ZZ A", "Z\x01\nA", "A\u0301 A"])
def test_the_glyph_for_missing_characters_may_stand_anywhere(gfx, tmp_path, text):
    font = load(tmp_path, TEXT + "char id=-1 x=0 y=0 width=4 height=6 xoffset=1 yoffset=1 xadvance=6")
    plain = text.replace("Z", "A").replace("\x01", "").replace("\u0301", "")
    assert font.measure(text, wrap=30) == font.measure(plain, wrap=30)
    frames = [render(gfx, lambda shown=shown: gfx.text(shown, 0, 0, font=font)) for shown in (text, plain)]
    assert np.array_equal(*frames)


def test_a_grid_of_all_eight_bit_characters_has_only_the_rows_that_it_was_given():
    font = glcore.BitmapFont(glcore.Texture.blank(224 * 3, 5), "".join(map(chr, range(32, 256))))
    assert font.measure("Aé", size=5) == (6, 5)


@pytest.mark.parametrize("save_as", [str, as_xml], ids=["text", "xml"])
def test_a_damaged_file_draws_or_is_refused(gfx, tmp_path, save_as):
    chance, refusals = random.Random(1), 0
    for _ in range(200):
        try:
            font = load(tmp_path, mangle(save_as(TEXT), chance))
        except (glcore.GlcoreError, FileNotFoundError):
            refusals += 1
            continue
        with contextlib.suppress(glcore.GlcoreError, ValueError):  # It may have lost a character.
            render(gfx, lambda font=font: gfx.text("Aé A", 0, 0, size=8, font=font))
    assert 20 < refusals < 180
