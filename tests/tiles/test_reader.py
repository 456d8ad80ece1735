import base64
import gzip
import json
import random
import zlib

import numpy as np
import pytest
from PIL import Image
from support.mangling import mangle
from support.maps import FLIP_X, noise, open_map, tile_layer, tileset

import glcore
from glcore.tiles.cells import zstd

XML = {
    "map.tmx": """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" renderorder="right-up" width="2" height="2" tilewidth="4"
    tileheight="4" backgroundcolor="#80112233">
 <properties>
  <property name="story">Été
deux</property>
  <property name="lives" type="int" value="3"/>
  <property name="drag" type="float" value="2"/>
  <property name="dark" type="bool" value="false"/>
  <property name="fog" type="color" value="#80ff0000"/>
  <property name="next" type="file" value="two.tmx"/>
  <property name="boss" type="class"><properties><property name="hp" type="int"
    value="9"/><property name="look" type="class"><properties><property name="glow" type="color"
    value="#80ff0000"/></properties></property></properties></property>
 </properties>
 <tileset firstgid="5" source="my sets/é.tsx"/>
 <group name="town" offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#ff0000">
  <layer name="ground" width="2" height="2" offsetx="1"><data encoding="csv">
5,0,
2147483654,8
</data></layer>
  <objectgroup name="things">
   <object id="1" template="my sets/chest.tx" x="8" y="12"><properties><property name="gold"
    type="int" value="7"/></properties></object>
   <object id="2" name="path" x="1" y="2"><polyline points="0,0 4,-2"/></object>
   <object id="3" class="pond" x="1" y="2" width="4" height="2" rotation="90"><ellipse/></object>
   <object id="4" x="0" y="0" width="9" height="9"><text wrap="1" halign="center">Hi</text></object>
  </objectgroup>
 </group>
 <imagelayer name="sky" repeatx="1" visible="0"><image source="my sets/tiles.png"
    trans="ff00ff"/></imagelayer>
</map>""",
    "my sets/é.tsx": """<tileset tilewidth="4" tileheight="4" margin="0"><tileoffset x="0"
    y="1"/><image source="tiles.png"/>
 <tile id="1" type="box"><properties><property name="heavy" type="bool" value="true"/></properties>
  <objectgroup><object x="0" y="2" width="4" height="2"/></objectgroup>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation></tile>
</tileset>""",
    "my sets/chest.tx": """<template><tileset firstgid="1" source="é.tsx"/>
 <object name="chest" gid="2147483650" width="8" height="8">
  <properties><property name="gold" type="int" value="1"/><property name="loot" type="file"
    value="a.txt"/></properties>
 </object></template>""",
}
JSON = {
    "map.tmj": """{"orientation": "orthogonal", "renderorder": "right-up", "width": 2, "height": 2,
    "tilewidth": 4, "tileheight": 4,
"backgroundcolor": "#80112233", "properties": [
 {"name": "story", "type": "string", "value": "Été\\ndeux"}, {"name": "lives", "type": "int", "value": 3},
 {"name": "drag", "type": "float", "value": 2}, {"name": "dark", "type": "bool", "value": false},
 {"name": "fog", "type": "color", "value": "#80ff0000"}, {"name": "next", "type": "file", "value": "two.tmx"},
 {"name": "boss", "type": "class", "value": {"hp": 9, "look": {"glow": "#80ff0000"}}}],
"tilesets": [{"firstgid": 5, "source": "my sets/é.tsj"}],
"layers": [{"type": "group", "name": "town", "offsetx": 3, "opacity": 0.5, "parallaxx": 0.5,
    "tintcolor": "#ff0000", "layers": [
  {"type": "tilelayer", "name": "ground", "width": 2, "height": 2, "offsetx": 1,
    "data": [5, 0, 2147483654, 8]},
  {"type": "objectgroup", "name": "things", "objects": [
   {"id": 1, "template": "my sets/chest.tj", "x": 8, "y": 12, "properties": [{"name": "gold",
    "type": "int", "value": 7}]},
   {"id": 2, "name": "path", "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 4, "y": -2}]},
   {"id": 3, "type": "pond", "x": 1, "y": 2, "width": 4, "height": 2, "rotation": 90, "ellipse": true},
   {"id": 4, "x": 0, "y": 0, "width": 9, "height": 9, "text": {"text": "Hi", "wrap": true,
    "halign": "center"}}]}]},
 {"type": "imagelayer", "name": "sky", "repeatx": true, "visible": false, "image": "my sets/tiles.png",
    "transparentcolor": "#ff00ff"}]}""",
    "my sets/é.tsj": """{"tilewidth": 4, "tileheight": 4, "margin": 0, "tileoffset": {"x": 0, "y": 1},
    "image": "tiles.png", "tiles": [
 {"id": 1, "type": "box", "properties": [{"name": "heavy", "type": "bool", "value": true}],
  "objectgroup": {"objects": [{"x": 0, "y": 2, "width": 4, "height": 2}]},
  "animation": [{"tileid": 2, "duration": 100}, {"tileid": 3, "duration": 50}]}]}""",
    "my sets/chest.tj": """{"tileset": {"firstgid": 1, "source": "é.tsj"},
 "object": {"name": "chest", "gid": 2147483650, "width": 8, "height": 8,
 "properties": [{"name": "gold", "type": "int", "value": 1}, {"name": "loot", "type": "file",
    "value": "a.txt"}]}}""",
}
both_formats = pytest.mark.parametrize("files", [XML, JSON], ids=["xml", "json"])
GIDS = np.array([[1, 2, 0], [4, 3 | FLIP_X, 1]], "<u4")


def save(folder, files, encoding="utf-8", newline="\n"):
    (folder / "my sets").mkdir(exist_ok=True)
    tileset(folder / "my sets")
    for name, text in files.items():
        (folder / name).write_text(text, encoding, newline=newline)
    return folder / next(iter(files))


def open_tmx(folder, data, size='width="3" height="2"'):
    tileset(folder)
    (folder / "map.TMX").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="4" tileheight="4">'
        '<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>'
        f'<layer name="ground" {size}>{data}</layer></map>'
    )
    return glcore.TileMap(folder / "map.TMX")


def packed(data, compression=""):
    return (
        f'<data encoding="base64" compression="{compression}">\n {base64.b64encode(data).decode()}\n</data>'
    )


@both_formats
@pytest.mark.parametrize("saved_as", [("utf-8", "\n"), ("utf-8-sig", "\r\n")], ids=["unix", "windows"])
def test_both_formats_give_the_same_map(tmp_path, files, saved_as):
    level = glcore.TileMap(save(tmp_path, files, *saved_as))
    assert (level.size, level.background) == ((8, 8), "#11223380")
    assert level.properties == {
        "story": "Été\ndeux", "lives": 3, "drag": 2.0, "dark": False, "fog": "#ff000080",
        "next": tmp_path / "two.tmx", "boss": {"hp": 9, "look": {"glow": "#ff000080"}},
    }  # fmt: skip
    assert [layer.path for layer in level.layers] == ["town", "town/ground", "town/things", "sky"]
    assert level.layer("ground").look() == (True, (4, 0), (0.5, 1), (255, 0, 0, 127.5))
    assert (level.layer("sky").visible, level.layer("sky").repeat) == (False, (True, False))
    assert [level.get_tile("ground", *cell) for cell in level.cells("ground")] == [5, 6 | FLIP_X, 8]
    box = level.tile(6)
    assert box.texture_at(0.1) is level.tile(8).texture
    assert [shape.rect for shape in box.shapes] == [(0, 2, 4, 2)]

    chest, path, pond, label = level.objects(layer="town")
    assert (chest.name, chest.type, chest.tile, chest.flip_x, chest.rect) == (
        "chest",
        "box",
        box,
        True,
        (11, 4, 8, 8),
    )
    assert chest.properties == {"heavy": True, "gold": 7, "loot": tmp_path / "my sets/a.txt"}
    assert (path.shape, path.points, path.rect) == ("polyline", [(0, 0), (4, -2)], (4, 0, 4, 2))
    assert (pond.shape, level.objects(type="pond")) == ("ellipse", [pond])
    assert pond.rect == pytest.approx((2, 2, 2, 4))
    assert (label.shape, label.text) == ("text", "Hi")


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">{",".join(map(str, GIDS.flat))}</data>',
        "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS.flat) + "</data>",
        packed(GIDS.tobytes()),
        packed(zlib.compress(GIDS.tobytes()), "zlib"),
        packed(gzip.compress(GIDS.tobytes()), "gzip"),
        packed(zstd.compress(GIDS.tobytes()), "zstd"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(tmp_path, data):
    level = open_tmx(tmp_path, data)
    assert [[level.get_tile("ground", x, y) for x in range(3)] for y in range(2)] == GIDS.tolist()


def test_an_infinite_map_takes_chunks_far_apart(tmp_path):
    chunks = "".join(f'<chunk x="{x}" y="{x}" width="2" height="1">1,2</chunk>' for x in (-1, 900_000))
    level = open_tmx(tmp_path, f'<data encoding="csv">{chunks}</data>', 'width="3" height="2" infinite="1"')
    assert level.cells("ground") == [(-1, -1), (0, -1), (900_000, 900_000), (900_001, 900_000)]
    assert level.bounds == (-4, -4, 4 * 900_003, 4 * 900_002)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (packed(b"x", "lzma"), "one of none, zlib, gzip, zstd"),
        (packed(b"not zstd", "zstd"), "damaged"),
        (packed(zstd.compress(bytes(1 << 20)), "zstd"), "inflates past the 6 cells"),
        (packed(zlib.compress(bytes(1 << 20)), "zlib"), "inflates past the 6 cells"),
        (packed(zlib.compress(GIDS.tobytes())[:-3], "zlib"), "damaged"),
        (packed(bytes(8)), "holds 2 cells but its size is 3 x 2"),
        ('<data encoding="csv">1,1,1,1,1,9</data>', r"layer 'ground': cell \(2, 1\) has tile id 9"),
        ('<data encoding="csv">1,1,1,1,1,-1</data>', "tile ids from 0"),
        ('<data encoding="csv">1,1,1,1,1,1.5</data>', "tile ids from 0"),
        ("<data", "map.TMX cannot be read"),
    ],
)
def test_bad_cells_are_named(tmp_path, data, message):
    with pytest.raises(glcore.GlcoreError, match=message):
        open_tmx(tmp_path, data)


@pytest.mark.parametrize("side", [100_000, 10**10])
def test_an_absurd_size_is_refused_before_any_data_is_read(tmp_path, side):
    with pytest.raises(glcore.GlcoreError, match=r"limit of|from 1 to 1,000,000"):
        open_tmx(tmp_path, packed(b"", "zlib"), f'width="{side}" height="{side}"')


def test_a_file_in_a_class_is_found_from_the_map(tmp_path):
    text = XML["map.tmx"].replace('type="int"\n    value="9"', 'type="file" value="boss.ogg"')
    level = glcore.TileMap(save(tmp_path, XML | {"map.tmx": text}))
    assert level.properties["boss"]["hp"] == tmp_path / "boss.ogg"


def test_an_unknown_orientation_is_refused_by_name(tmp_path):
    with pytest.raises(glcore.GlcoreError, match="orientation is 'oblique'"):
        open_map(tmp_path, [], [], orientation="oblique")


@pytest.mark.parametrize("gid", [5, 6, 9, 20])
def test_a_missing_image_or_tileset_matters_only_to_a_tile_that_needs_it(tmp_path, gid):
    animated = {"id": 1, "image": "tiles.png", "animation": [{"tileid": 0, "duration": 9}]}
    tilesets = [
        tileset(tmp_path)[0],
        {"firstgid": 5, "tilewidth": 4, "tiles": [{"id": 0, "image": "gone.png"}, animated]},
        {"firstgid": 9, "tilewidth": 4, "tileheight": 4, "image": "gone.png"},
        {"firstgid": 20, "source": "gone.tsx"},
    ]
    level = open_map(tmp_path, [tile_layer([[4]])], tilesets)
    with pytest.raises(FileNotFoundError, match="gone"):
        level.set_tile("ground", 0, 0, gid)
    with pytest.raises(FileNotFoundError, match="gone"):
        open_map(tmp_path, [tile_layer([[gid]])], tilesets)


@pytest.mark.parametrize(
    ("lost", "user"), [("é.tsx", "map.tmx"), ("tiles.png", "é.tsx"), ("chest.tx", "object '1'")]
)
def test_a_missing_file_is_named_with_what_refers_to_it(tmp_path, lost, user):
    path = save(tmp_path, XML)
    (tmp_path / "my sets" / lost).unlink()
    with pytest.raises(FileNotFoundError, match=f"{user}.* refers to .*{lost}"):
        glcore.TileMap(path)


def test_a_reference_finds_its_file_in_any_case_and_form_of_accents(tmp_path):
    path = save(tmp_path, XML | {"map.tmx": XML["map.tmx"].replace("my sets/é", "My Sets\\E\u0301")})
    level = glcore.TileMap(path)
    assert level.objects(name="chest")[0].tile is level.tile(6)


def test_json_from_early_versions_of_tiled_is_read(tmp_path):
    tiles, _ = tileset(tmp_path, tiles={"1": {"type": "wall"}}, tileproperties={"1": {"solid": "true"}})
    level = open_map(tmp_path, [tile_layer([[2]])], [tiles], properties={"lives": 3})
    assert (level.properties, level.tile(2).type, level.tile(2).blocks()) == ({"lives": 3}, "wall", True)


def test_a_tileset_of_absurdly_many_tiles_is_refused(tmp_path):
    Image.fromarray(noise(600, 600)).save(tmp_path / "big.bmp")
    with pytest.raises(glcore.GlcoreError, match="360,000 tiles"):
        open_map(tmp_path, [], [{"image": "big.bmp", "tilewidth": 1, "tileheight": 1}])


def test_a_tileset_passed_as_a_map_is_named_as_such(tmp_path):
    (tmp_path / "set.json").write_text(json.dumps(tileset(tmp_path)[0]))
    with pytest.raises(glcore.GlcoreError, match="not a Tiled map"):
        glcore.TileMap(tmp_path / "set.json")


@both_formats
def test_damaged_files_draw_or_raise_our_own_error(gfx, tmp_path, files):
    path, chance, refusals = save(tmp_path, files), random.Random(1), 0
    for _ in range(250):
        name = chance.choice(list(files))
        (tmp_path / name).write_text(mangle(files[name], chance), "utf-8")
        try:
            level = glcore.TileMap(path)
        except (glcore.GlcoreError, FileNotFoundError):
            refusals += 1
        else:
            level.draw(gfx)
            gfx.finish()
        (tmp_path / name).write_text(files[name], "utf-8")
    assert 50 < refusals < 225
