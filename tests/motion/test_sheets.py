import json
import random

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PIL import Image
from support.mangling import mangle
from support.maps import noise

import glcore


def strip(folder, names, tags=(), **fields):
    """An export of 2 x 2 frames, where frame n lasts (n + 1) * 10 ms."""
    Image.fromarray(noise(2 * len(names), 2)).save(folder / "héros 1.png")
    frames = [
        {"filename": name, "frame": {"x": 2 * n, "y": 0, "w": 2, "h": 2}, "duration": 10 * (n + 1)}
        for n, name in enumerate(names)
    ]
    return {"frames": frames, "meta": {"image": "héros 1.png", "frameTags": tags}} | fields


def load(folder, document, **options):
    (folder / "sheet.JSON").write_text(
        json.dumps(document, indent=1, ensure_ascii=False), "utf-8-sig", newline="\r\n"
    )
    return glcore.SpriteSheet(folder / "sheet.JSON", **options)


def order(sheet, name):
    return [sheet.frames.index(frame) for frame in sheet.animation(name).frames]


def shown(gfx, texture, **options):
    gfx.clear("navy")
    gfx.draw(texture, 32, 32, **options)
    return gfx.read()


@pytest.mark.parametrize("layout", ["hash", "array", "pages"])
@pytest.mark.parametrize("rotated", [False, True])
def test_a_trimmed_frame_equals_its_loose_image(gfx, tmp_path, layout, rotated):
    loose = np.pad(noise(5, 3), ((1, 4), (2, 3), (0, 0)))
    piece = Image.fromarray(loose[1:4, 2:7])
    page = Image.fromarray(noise(12, 12, seed=1))
    page.paste(piece.rotate(-90, expand=True) if rotated else piece, (4, 6))
    page.save(tmp_path / "page.png")
    entry = {
        "filename": "key.png",
        "frame": {"x": 4, "y": 6, "w": 5, "h": 3},
        "rotated": rotated,
        "spriteSourceSize": {"x": 2, "y": 1, "w": 5, "h": 3},
        "sourceSize": {"w": 10, "h": 8},
    }
    documents = {
        "hash": {"frames": {"key.png": entry}, "meta": {"image": "page.png"}},
        "array": {"frames": [entry], "meta": {"image": "page.png"}},
        "pages": {"textures": [{"image": "page.png", "frames": [entry]}]},
    }
    sheet = load(tmp_path, documents[layout])
    assert (list(sheet), sheet["key"].size) == (["key.png"], (10, 8))
    options = {"angle": 20, "scale": (-3.7, 2.2), "anchor": (0.2, 1)}
    assert_array_equal(shown(gfx, sheet["key.png"], **options), shown(gfx, glcore.Texture(loose), **options))


@pytest.mark.parametrize(
    ("direction", "repeat", "expected"),
    [
        ("forward", 0, [1, 2, 3]),
        ("reverse", 0, [3, 2, 1]),
        ("pingpong", 0, [1, 2, 3, 2]),
        ("pingpong_reverse", 0, [3, 2, 1, 2]),
        ("forward", 2, [1, 2, 3, 1, 2, 3]),
        ("pingpong", 1, [1, 2, 3]),
        ("pingpong", 2, [1, 2, 3, 2, 1]),
        ("pingpong_reverse", 3, [3, 2, 1, 2, 3, 2, 1]),
    ],
)
def test_tags_play_as_in_aseprite(tmp_path, direction, repeat, expected):
    tag = {"name": "run", "from": 1, "to": 3, "direction": direction} | (
        {"repeat": str(repeat)} if repeat else {}
    )
    sheet = load(tmp_path, strip(tmp_path, "abcde", [tag]))
    assert order(sheet, "run") == expected
    assert sheet.animation("run").durations == pytest.approx([(n + 1) / 100 for n in expected])
    assert sheet.animation("run").loop == (not repeat)


def test_frames_of_one_name_keep_their_places(tmp_path):
    document = strip(tmp_path, "abc", [{"name": "end", "from": 2, "to": 2}])
    document["frames"] = {f"same{n}": frame for n, frame in enumerate(document["frames"])}
    (tmp_path / "a.json").write_text(json.dumps(document).replace("same1", "same0"))
    assert glcore.SpriteSheet(tmp_path / "a.json").animation("end").durations == (0.03,)


def test_numbered_names_and_listed_names_make_animations(tmp_path):
    names = ["walk_10.png", "walk_2.png", "coin.png", "fly/01.png"]
    sheet = load(tmp_path, strip(tmp_path, names))
    assert (sheet.animations, order(sheet, "walk"), order(sheet, None)) == (
        ["walk", "fly"],
        [1, 0],
        [0, 1, 2, 3],
    )
    animation = sheet.animation("walk", fps=4, loop=False)
    assert (animation.durations, animation.loop) == ((0.25, 0.25), False)
    assert order(load(tmp_path, strip(tmp_path, names, animations={"odd": names[:1:-1]})), "odd") == [3, 2]


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animated_image_keeps_its_frames_and_timing(gfx, tmp_path, suffix):
    colors = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    first, *rest = (Image.new("RGB", (4, 4), color) for color in colors)
    first.save(
        tmp_path / f"a.{suffix}", save_all=True, append_images=rest, duration=[50, 200, 120], lossless=True
    )
    animation = glcore.SpriteSheet(tmp_path / f"a.{suffix}").animation()
    assert animation.durations == pytest.approx([0.05, 0.2, 0.12])
    assert [tuple(shown(gfx, frame)[32, 32, :3]) for frame in animation.frames] == colors


def test_an_image_recorded_on_another_machine_is_found_beside_the_sheet(tmp_path):
    sheet = load(tmp_path, strip(tmp_path, "a", meta={"image": "C:\\art\\héros 1.png"}), smooth=False)
    assert (sheet["a"].size, sheet["a"].smooth) == ((2, 2), False)


def test_wrong_names_suggest_right_ones(tmp_path):
    sheet = load(tmp_path, strip(tmp_path, ["coin", "run1"]))
    assert "cion" not in sheet
    with pytest.raises(KeyError, match="nearest are 'coin'"):
        sheet["cion"]
    with pytest.raises(ValueError, match="nearest are 'run'"):
        sheet.animation("rnu")


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"meta": {"image": "lost.png"}}, FileNotFoundError, "sheet.JSON.* refers to 'lost.png'"),
        (
            {"frames": {"a": {"frame": {"x": 1, "y": 0, "w": 2, "h": 2}}}},
            glcore.GlcoreError,
            "frame 'a'.* outside",
        ),
        ({"frames": []}, glcore.GlcoreError, "lists 0 frames"),
        (
            {
                "frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 8000, "h": 8000}}]
                * 9
            },
            glcore.GlcoreError,
            "unpack to 576,000,000 pixels",
        ),
        ({"tags": [{"name": "a", "from": 0, "to": 1}]}, glcore.GlcoreError, "tag 'a': to is 1"),
        ({"tags": [{"from": 0, "to": 0, "repeat": 10**9}]}, glcore.GlcoreError, "lower their repeats"),
    ],
)
def test_a_bad_sheet_is_explained(tmp_path, change, error, message):
    with pytest.raises(error, match=message):
        load(tmp_path, strip(tmp_path, "a", **change))


def test_damaged_sheets_load_or_raise_our_own_error(tmp_path):
    document = strip(
        tmp_path, "abc", [{"name": "a", "from": 0, "to": 2, "direction": "pingpong", "repeat": "2"}]
    )
    document["frames"][0] |= {
        "rotated": True,
        "spriteSourceSize": {"x": 1, "y": 1},
        "sourceSize": {"w": 4, "h": 4},
    }
    chance, refusals = random.Random(1), 0
    for _ in range(600):
        (tmp_path / "a.json").write_text(mangle(json.dumps(document), chance), "utf-8")
        try:
            sheet = glcore.SpriteSheet(tmp_path / "a.json")
        except (glcore.GlcoreError, FileNotFoundError):
            refusals += 1
        else:
            assert all(sheet.animation(name).duration > 0 for name in [None, *sheet.animations])
    assert 100 < refusals < 550
