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


def tags_of(**ranges):
    return [{"name": name, "from": first, "to": last} for name, (first, last) in ranges.items()]


def named(pattern, *numbers):
    return [pattern.format(number) for number in numbers]


@pytest.mark.parametrize(
    ("names", "tags", "expected"),
    [
        (named("hero {}.aseprite", 0, 2, 3, 4, 5), tags_of(a=(0, 2), b=(3, 4)), {"a": [0, 1], "b": [2, 3]}),
        (named("hero {}.aseprite", 1, 2, 3), tags_of(a=(0, 1), b=(2, 3)), {"a": [0], "b": [1, 2]}),
        (named("hero {}.aseprite", 0, 1, 2), tags_of(a=(0, 3)), {"a": [0, 1, 2]}),
        (named("hero {}.aseprite", 0, 3), tags_of(a=(0, 0), gone=(1, 2)), {"a": [0]}),
        (named("{:03}", 1, 2, 3), tags_of(a=(0, 0), b=(1, 2)), {"a": [0], "b": [1, 2]}),
        (named("run {}.ase", 0, 1, 2), tags_of(idle=(0, 0), run=(1, 2)), {"idle": [0], "run": [1, 2]}),
        (
            [*named("hero #all {}.ase", 0, 1, 2), "hero #hit 2.ase", *named("hero #run {}.ase", 0, 2)],
            tags_of(all=(0, 2), **{"hit 2": (1, 1)}, run=(5, 7)),
            {"all": [0, 1, 2], "hit 2": [3], "run": [4, 5]},
        ),
        (named("hero #run {}.ase", 0, 1), tags_of(idle=(0, 3), run=(4, 5)), {"run": [0, 1]}),
        (
            ["all_0", "top_0", "top_1", "all_3"],
            tags_of(all=(0, 3), top=(1, 2)),
            {"all": [0, 1, 2, 3], "top": [1, 2]},
        ),
        (
            named("cat {}.ase", 0, 1, 2) + named("dog {}.ase", 0, 1),
            tags_of(purr=(0, 0), leap=(1, 2), bark=(0, 1)),
            {"purr": [0], "leap": [1, 2], "bark": [3, 4]},
        ),
        (named("cat {}.ase", 0, 1) + named("dog {}.ase", 0, 1), tags_of(whose=(0, 1)), {}),
    ],
    ids=[
        "an empty frame",
        "an empty first",
        "an empty last",
        "an empty tag",
        "counted from 1",
        "sprite named as a tag",
        "split tags",
        "one tag",
        "named for inner tags",
        "two sprites",
        "unclear",
    ],
)
def test_a_tag_plays_its_own_frames_whatever_the_export_options(tmp_path, names, tags, expected):
    sheet = load(tmp_path, strip(tmp_path, names, tags))
    assert {name: order(sheet, name) for name in sheet.animations} == expected
    for name in {tag["name"] for tag in tags} - expected.keys():
        with pytest.raises(glcore.GlcoreError, match=f"tag '{name}'.*export"):
            sheet.animation(name)


def test_an_export_of_some_frames_only_is_refused(tmp_path):
    with pytest.raises(glcore.GlcoreError, match=r"tag 'run'.* export all frames"):
        load(tmp_path, strip(tmp_path, named("hero {}.ase", 0, 1, 2, 3), tags_of(idle=(0, 2), run=(3, 6))))


@pytest.mark.parametrize("tag", ["", " #run"])
def test_split_layers_are_shown_together_or_one_at_a_time(gfx, tmp_path, tag):
    names = named(f"hero (body){tag} {{}}.ase", 0, 1) + named(f"hero (hat (red)){tag} {{}}.ase", 1)
    document, pixels = strip(tmp_path, names, tags_of(run=(0, 1))), noise(6, 2)
    pixels[1, 4:] = 0
    Image.fromarray(pixels).save(tmp_path / "héros 1.png")
    sheet = load(tmp_path, document)
    together, hat = sheet.animation("run"), sheet.animation("run", layer="hat (red)")
    assert_array_equal(gfx.read(together.frames[1]), [pixels[0, 4:], pixels[1, 2:4]])
    assert (together.frames[0], hat.frames[1], hat.durations) == (
        sheet.frames[0],
        sheet.frames[2],
        (0.01, 0.02),
    )
    assert not gfx.read(hat.frames[0]).any()
    with pytest.raises(ValueError, match="nearest are 'body'"):
        sheet.animation("run", layer="bdy")


def test_any_file_of_a_multipack_opens_them_all_and_pivots_are_offered(tmp_path):
    other = strip(tmp_path, ["w2.png"], animations={"walk": ["w1.png", "w2.png", "w3.png"]})
    other["meta"]["related_multi_packs"], other["frames"][0]["anchor"] = ["sheet.JSON"], {"x": 0, "y": 1}
    (tmp_path / "other.json").write_text(json.dumps(other))
    first = strip(tmp_path, ["w1.png", "w3.png"])
    first["meta"]["related_multi_packs"], first["frames"][0]["pivot"] = ["other.json"], {"x": 0.25, "y": 0.5}
    sheet = load(tmp_path, first)
    assert order(sheet, "walk") == [0, 2, 1]
    assert [sheet.pivot("w1"), sheet.pivot(sheet["w2"]), sheet.pivot("w3")] == [
        (0.25, 0.5),
        (0, 1),
        (0.5, 0.5),
    ]
    (tmp_path / "other.json").unlink()
    with pytest.raises(FileNotFoundError, match=r"other\.json"):
        load(tmp_path, first)


@pytest.mark.parametrize("image", ["pack.png", "sprites.png"])
def test_an_xml_atlas_is_read_even_if_it_misnames_its_image(gfx, tmp_path, image):
    pixels = noise(8, 4)
    Image.fromarray(pixels).save(tmp_path / "pack.png")
    (tmp_path / "pack.xml").write_text(
        f'<TextureAtlas imagePath="{image}"><SubTexture name="walk1.png" x="0" y="1" width="3" height="2"/>'
        '<SubTexture name="walk2.png" x="4" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="0" '
        'frameWidth="4" frameHeight="4" pivotX="1" pivotY="4"/></TextureAtlas>'
    )
    sheet = glcore.SpriteSheet(tmp_path / "pack.xml")
    assert_array_equal(gfx.read(sheet["walk1"]), pixels[1:3, :3])
    assert_array_equal(gfx.read(sheet["walk2"]), np.pad(np.rot90(pixels[:3, 4:6]), ((0, 2), (1, 0), (0, 0))))
    assert (order(sheet, "walk"), sheet.pivot("walk2")) == ([0, 1], (0.25, 1))


@pytest.mark.parametrize("form", ["run ({}).png", "run({})", "run:{}", "run#{}.png"])
def test_frames_are_numbered_in_the_ways_that_people_number_files(tmp_path, form):
    sheet = load(tmp_path, strip(tmp_path, [form.format(number) for number in (10, 1, 2)]))
    assert order(sheet, "run") == [1, 2, 0]


def test_the_tags_of_several_sprites_may_be_named_for_their_sprites(tmp_path):
    spans = {"fox_idle": (0, 0), "fox_run": (1, 2), "bat_fly": (0, 1)}
    tags = [{"name": name, "from": first, "to": last} for name, (first, last) in spans.items()]
    names = ["fox_idle:0", "fox_run:0", "fox_run:1", "bat_fly:0", "bat_fly:1"]
    sheet = load(tmp_path, strip(tmp_path, names, tags))
    assert [order(sheet, name) for name in spans] == [[0], [1, 2], [3, 4]]


def test_a_frame_of_no_size_is_blank(gfx, tmp_path):
    Image.fromarray(noise(4, 4)).save(tmp_path / "pack.png")
    (tmp_path / "pack.xml").write_text(
        '<TextureAtlas imagePath="pack.png"><SubTexture name="gap0000" x="0" y="0" width="0" height="0" '
        'frameX="99999999" frameY="99999999" frameWidth="0" frameHeight="0"/></TextureAtlas>',
        "utf-16",
    )
    assert not gfx.read(glcore.SpriteSheet(tmp_path / "pack.xml")["gap0000"]).any()


@pytest.mark.parametrize("trim", [0, 1])
def test_inner_padding_neither_grows_nor_shifts_a_frame(gfx, tmp_path, trim):
    piece = noise(5 - trim, 4 - trim)
    Image.fromarray(np.pad(piece, ((2, 2), (2, 2), (0, 0)))).save(tmp_path / "page.png")
    entry = {
        "frame": {"x": 0, "y": 0, "w": 9 - trim, "h": 8 - trim},
        "spriteSourceSize": {"x": trim, "y": trim, "w": 5 - trim, "h": 4 - trim},
        "sourceSize": {"w": 5, "h": 4},
    }
    sheet = load(tmp_path, {"frames": [entry], "meta": {"image": "page.png"}})
    assert_array_equal(gfx.read(sheet.frames[0]), np.pad(piece, ((trim, 0), (trim, 0), (0, 0))))


def test_a_damaged_xml_atlas_loads_or_raises_our_own_error(tmp_path):
    Image.fromarray(noise(8, 4)).save(tmp_path / "pack.png")
    text = (
        '<TextureAtlas imagePath="pack.png"><SubTexture name="a1" x="0" y="1" width="3" height="2"/>'
        '<SubTexture name="a2" x="4" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="0" '
        'frameWidth="4" frameHeight="4" pivotX="1" pivotY="4"/></TextureAtlas>'
    )
    chance, refusals = random.Random(1), 0
    for _ in range(300):
        (tmp_path / "pack.xml").write_text(mangle(text, chance), "utf-8")
        try:
            sheet = glcore.SpriteSheet(tmp_path / "pack.xml")
        except (glcore.GlcoreError, FileNotFoundError):
            refusals += 1
        else:
            assert all(np.isfinite(sheet.pivot(name)).all() for name in sheet)
    assert 30 < refusals < 290
