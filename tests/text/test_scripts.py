"""Real fonts, drawn by glcore and by Pillow with Raqm."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, features
from support.fonts import bars, packaged, saved
from support.pixels import ink_box, render

import glcore

SIZE = 40
SAMPLES = [
    ("noto_sans_arabic", "لديك 125 قطعة (من ٣٠٠)، يا Kim!"),
    ("noto_sans_arabic", "بِسْمِ اللَّهِ لا مرحبًا"),
    ("open_sans", "שָׁלוֹם, יש 42 (gold) מטבעות."),
    ("open_sans", "ẹ̀kọ́ x̣̂"),
    ("noto_sans_devanagari", "क्षत्रिय की कीर्ति, हिन्दी 250"),
    ("noto_sans_tamil", "கொஞ்சம் பயணியே ஸ்ரீ"),
    ("noto_sans_thai", "น้ำที่ผู้ใหญ่ปั้น กำลังรออยู่"),
]
needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="Pillow's Raqm needs the FriBiDi library")


@pytest.fixture(scope="module")
def gfx():
    with glcore.offscreen(760, 300) as canvas:
        yield canvas


def by_raqm(family, lines, right=None):
    """Each line's ink, as glcore would place it at (20, 0). It is drawn larger, to be free of hinting."""
    font, ours = ImageFont.truetype(packaged(family), 4 * SIZE), glcore.Font(packaged(family)).metrics
    image = Image.new("L", (4 * 760, 4 * 300))
    for number, line in enumerate(lines):
        baseline = round(SIZE * (ours.ascent + number * ours.line_height))
        x = 80 if right is None else 4 * right - font.getlength(line)
        ImageDraw.Draw(image).text((x, 4 * baseline), line, 255, font, "ls")
    return image.reduce(4)


def worst_difference(frame, reference):
    blurred = (image.filter(ImageFilter.BoxBlur(2)) for image in (Image.fromarray(frame[..., 0]), reference))
    return np.abs(np.subtract(*map(np.asarray, blurred), dtype=int)).max()


@needs_raqm
@pytest.mark.parametrize(("family", "text"), SAMPLES, ids=[family for family, _ in SAMPLES])
def test_a_script_matches_raqm(gfx, family, text):
    font = glcore.Font(packaged(family))
    frame = render(gfx, lambda: gfx.text(text, 20, 0, size=SIZE, font=font))
    assert worst_difference(frame, by_raqm(family, [text])) < 50
    expected = ImageFont.truetype(packaged(family), 1000).getlength(text)
    assert font.measure(text, size=1000)[0] == pytest.approx(expected, rel=0.002)


@needs_raqm
def test_a_wrapped_right_to_left_paragraph_reads_down_from_the_right(gfx):
    lines = ["وصلت إلى القرية في عام", "1984 مع صديقك Kim ثم", "رجعت."]
    font = glcore.Font(packaged("noto_sans_arabic"))
    widest = max(font.measure(line, size=SIZE)[0] for line in lines)
    frame = render(gfx, lambda: gfx.text(" ".join(lines), 20, 0, size=SIZE, font=font, wrap=widest + 5))
    assert worst_difference(frame, by_raqm("noto_sans_arabic", lines, 20 + widest)) < 50


def test_left_aligns_even_right_to_left_lines_on_the_left(gfx, tmp_path):
    font = glcore.Font(saved(bars({"א": 800}), tmp_path / "bars.ttf"))
    for align, left in (("start", 42), ("left", 2)):
        frame = render(gfx, lambda align=align: gfx.text("אאא\nא", 0, 0, size=20, font=font, align=align))
        assert ink_box(frame[20:], 100)[0] == left


def test_a_fallback_shapes_as_it_does_alone(gfx):
    alone = glcore.Font(packaged("noto_sans_arabic"))
    frames = [
        render(gfx, lambda font=font: gfx.text("السلام عليكم، يا مسافر", 20, 0, size=SIZE, font=font))
        for font in (alone, glcore.Font.default(fallback=alone))
    ]
    assert np.array_equal(*frames)


def test_a_letter_and_its_mark_come_from_one_font(gfx, tmp_path):
    thin, thick = (
        saved(bars({"x": 100}), tmp_path / "a.ttf"),
        saved(bars({"x": 700, "\u0302": 0}), tmp_path / "b.ttf"),
    )
    font = glcore.Font(thin, fallback=thick)
    assert ink_box(render(gfx, lambda: gfx.text("x", 0, 0, size=100, font=font)), 100)[2] == 20
    assert ink_box(render(gfx, lambda: gfx.text("x\u0302", 0, 0, size=100, font=font)), 100)[2] == 80
    assert font.has("x\u0302 \u200e\n")
    assert not font.has("y")
