import pytest

import glcore

FILES = {
    "hero.Aseprite": (b"\x80\0\0\0\xe0\xa5" + bytes(122), "Aseprite's own file.*Export Sprite Sheet"),
    "world.ldtk": (b'{"__header__": {"app": "LDtk"}}', "LDtk project.*Tiled export"),
    "pack.atlas": (b"\npack.png\nsize: 8, 8\n", "libGDX.*JSON"),
    "pack.atlas.txt": (b"\npack.png\nsize: 8, 8\n", "libGDX.*JSON"),
    "logo.svg": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG drawing.*PNG"),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("opener", [glcore.Texture, glcore.SpriteSheet, glcore.TileMap])
def test_another_tools_file_is_named_with_what_to_export(tmp_path, name, opener):
    content, message = FILES[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(glcore.GlcoreError, match=message):
        opener(tmp_path / name)
