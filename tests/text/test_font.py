import copy
import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image
from support.fonts import bars, saved
from support.pixels import assert_close, ink_box, render

import glcore

MAN, LAPTOP, HEART = "\U0001f468", "\U0001f4bb", "\u2764"


@pytest.fixture(scope="module")
def gfx():
    with glcore.offscreen(300, 100) as canvas:
        yield canvas


def drawn(gfx, text, font, size=100, **options):
    return render(gfx, lambda: gfx.text(text, 0, 0, size=size, font=font, **options))


def stem(gfx, font):
    return drawn(gfx, "I", font)[50, :, 0].sum() / 255


def variable(path):
    """Its stem is 2 pixels at weight 100, and 4 more for each 100."""
    builder = bars({"I": 20})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    deltas = [(0, 0), (0, 0), (320, 0), (320, 0), (0, 0), (800, 0), (0, 0), (0, 0)]
    builder.setupGvar({"bar0": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    return saved(builder, path)


def emoji(path, kind):
    """The man is red, the laptop and the heart green, and the two joined are blue; each is 0.6 x 0.7 em."""
    builder = bars({MAN: 0, LAPTOP: 0, HEART: 0, "\u200d": 0})
    builder.addOpenTypeFeatures("feature ccmp { sub bar0 bar3 bar1 by space; } ccmp;")
    colors = {"bar0": (1, 0, 0, 1), "bar1": (0, 1, 0, 1), "bar2": (0, 1, 0, 1), "space": (0, 0, 1, 1)}
    if kind == "png":
        table, strike = newTable("sbix"), Strike(ppem=100, resolution=72)
        for name, color in colors.items():
            Image.new("RGBA", (60, 70), tuple(255 * part for part in color)).save(png := io.BytesIO(), "PNG")
            strike.glyphs[name] = Glyph(name, originOffsetX=10, graphicType="png ", imageData=png.getvalue())
        table.strikes[100], builder.font["sbix"] = strike, table
    else:
        builder.setupCPAL([list(colors.values())])
        solid = [{"Format": 2, "PaletteIndex": index, "Alpha": 1} for index in range(4)]
        layers = [[("extra", index)] for index in range(4)]
        paints = [{"Format": 10, "Glyph": "extra", "Paint": paint} for paint in solid]
        builder.setupCOLR(dict(zip(colors, paints if kind else layers, strict=True)), kind)
    return saved(builder, path)


@pytest.mark.parametrize(("weight", "pixels"), [(None, 14), (100, 2), (650, 24)])
def test_a_variable_font_is_drawn_and_measured_at_its_weight(gfx, tmp_path, weight, pixels):
    path = variable(tmp_path / "variable.ttf")
    font = glcore.Font(path, weight=weight)
    assert stem(gfx, font) == pytest.approx(pixels, abs=1)
    assert font.measure("I", size=100)[0] == pytest.approx(100 + (pixels - 2) * 2.5, abs=0.2)


def test_a_weight_reaches_fallbacks_and_is_refused_where_it_cannot_be_had(gfx, tmp_path):
    path, fixed = variable(tmp_path / "variable.ttf"), saved(bars({"a": 100}), tmp_path / "fixed.ttf")
    assert stem(gfx, glcore.Font(fixed, fallback=path, weight=400)) == pytest.approx(14, abs=1)
    with pytest.raises(ValueError, match="not a variable font"):
        glcore.Font(fixed, weight=700)
    with pytest.raises(ValueError, match="runs from 100 to 900"):
        glcore.Font(path, weight=950)


def test_a_collection_gives_each_of_its_faces(gfx, tmp_path):
    collection, path = TTCollection(), tmp_path / "two.ttc"
    collection.fonts = [bars({"I": 100}).font, bars({"I": 300}).font]
    collection.save(path)
    assert [round(stem(gfx, glcore.Font(path, index=index))) for index in (0, 1)] == [10, 30]
    with pytest.raises(ValueError, match="has 2 faces"):
        glcore.Font(path, index=2)


@pytest.mark.parametrize("kind", [0, 1, "png"])
@pytest.mark.parametrize("size", [20, 100])
def test_emoji_keep_their_colours_and_join(gfx, tmp_path, kind, size):
    font = glcore.Font(emoji(tmp_path / "emoji.ttf", kind))
    frame = drawn(
        gfx, f"{MAN}{LAPTOP}{MAN}\u200d{LAPTOP}", font, size, color="black", outline="white", alpha=0.5
    )
    middles = frame[size // 2, [size * cell + size * 4 // 10 for cell in range(3)], :3]
    assert_close(middles, [(128, 0, 0), (0, 128, 0), (0, 0, 128)])
    assert_close(ink_box(frame[:, :size], 40), np.multiply((0.1, 0.1, 0.7, 0.8), size))


def test_a_selector_chooses_between_text_and_emoji(gfx, tmp_path):
    plain = saved(bars({HEART: 600, MAN: 600}), tmp_path / "plain.ttf")
    font = glcore.Font(plain, fallback=emoji(tmp_path / "emoji.ttf", 1))
    texts = HEART, HEART + "\ufe0f", MAN, MAN + "\ufe0e"
    colors = [drawn(gfx, text, font)[50, 40, :3].tolist() for text in texts]
    assert colors == [[255, 255, 255], [0, 255, 0], [255, 0, 0], [255, 255, 255]]


@pytest.mark.parametrize(
    ("start", "named"),
    [
        (b"wOFF\0\1\0\0", "WOFF web font"),
        (b"wOF2\0\1\0\0", "WOFF2"),
        (b"%!PS-AdobeFont-1.0", "Type 1"),
        (b"STARTFONT 2.1", "BDF"),
        (b"PK\3\4", "ZIP archive"),
        (b'\xef\xbb\xbfinfo face="x"', "BitmapFont"),
        (b'<?xml version="1.0"?><font>', "BitmapFont"),
        (b"\n<!DOCTYPE html>", "web page"),
        (b"", "damaged or not a font"),
    ],
)
def test_a_file_of_another_format_is_named(tmp_path, start, named):
    (tmp_path / "download.ttf").write_bytes(start + bytes(100))
    with pytest.raises(glcore.GlcoreError, match=rf"download\.ttf is .*{named}"):
        glcore.Font(tmp_path / "download.ttf")


def test_a_missing_file_and_an_svg_font_are_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"none\.ttf"):
        glcore.Font(tmp_path / "none.ttf")
    builder = bars({MAN: 0})
    builder.font["SVG "] = newTable("SVG ")
    builder.font["SVG "].docList = [SVGDocument("<svg/>", 3, 3, False)]
    with pytest.raises(glcore.GlcoreError, match="OpenType-SVG"):
        glcore.Font(saved(builder, tmp_path / "svg.ttf"))


@pytest.mark.parametrize("seed", range(25))
def test_a_damaged_font_draws_or_is_refused_by_name(gfx, tmp_path, seed):
    rng, path = np.random.default_rng(seed), emoji(tmp_path / "font.ttf", [0, 1, "png"][seed % 3])
    data = np.fromfile(path, np.uint8)
    data[rng.integers(len(data), size=12)] = rng.integers(256, size=12)
    data.tofile(path)
    try:
        outcome = str(drawn(gfx, f"a {MAN}\t{HEART}", glcore.Font(path), outline=2, alpha=0.5).shape)
    except glcore.GlcoreError as error:
        outcome = str(error)
    assert outcome == "(100, 300, 4)" or "font.ttf" in outcome


def test_a_glyph_too_large_for_the_atlas_is_refused_with_its_fonts_name(gfx, tmp_path):
    font = glcore.Font(saved(bars({"I": 20_000}), tmp_path / "wide.ttf"))
    with pytest.raises(glcore.GlcoreError, match=r"wide\.ttf.* at 200 pixels, there is no room"):
        gfx.text("I", 0, 0, font=font, size=200)


def test_threads_can_share_a_font(tmp_path):
    font = glcore.Font(saved(bars({"I": 300}), tmp_path / "bars.ttf"))
    glyph = font.metrics.number(font.plain_glyph("I", "I")[0])

    def heights(texels):
        return {font.rasterise(glyph, texels, 0).rect[3] for _ in range(100)}

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(heights, (50, 100, 200))) == [{37}, {72}, {142}]


def test_a_deep_copy_of_what_holds_a_font_shares_the_font():
    font = glcore.Font.default(bold=True)
    assert copy.deepcopy([glcore.Span("a", font=font)])[0].font is font
