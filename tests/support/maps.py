"""Writes small Tiled maps, and works out with NumPy what they should look like."""

import json

import numpy as np
from PIL import Image

import glcore

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def noise(width, height, seed=0):
    """Opaque pixels with no symmetry and no magenta."""
    pixels = np.random.default_rng(seed).integers(20, 200, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def tileset(folder, size=(4, 4), count=4, name="tiles.png", **fields):
    """A tileset's JSON, and the pictures of its tiles by id."""
    pictures = [noise(*size, seed) for seed in range(count)]
    Image.fromarray(np.hstack(pictures)).save(folder / name)
    record = {"firstgid": 1, "image": name, "tilewidth": size[0], "tileheight": size[1]} | fields
    return record, dict(enumerate(pictures, record["firstgid"]))


def tile_layer(rows, name="ground", **fields):
    height, width = np.shape(rows)
    data = np.ravel(rows).tolist()
    return {"type": "tilelayer", "name": name, "width": width, "height": height, "data": data} | fields


def write_map(folder, layers, tilesets, **fields):
    first = layers[0] if layers else {}
    record = {"orientation": "orthogonal", "width": first.get("width", 16), "height": first.get("height", 16)}
    record |= {"tilewidth": 4, "tileheight": 4, "layers": layers, "tilesets": tilesets} | fields
    (folder / "map.tmj").write_text(json.dumps(record))
    return folder / "map.tmj"


def open_map(folder, layers, tilesets, **fields):
    return glcore.TileMap(write_map(folder, layers, tilesets, **fields))


def flipped(pixels, gid):
    """Tiled's rule: swap the axes, then flip across, then flip down."""
    pixels = pixels.swapaxes(0, 1) if gid & FLIP_DIAGONAL else pixels
    return pixels[:: -1 if gid & FLIP_Y else 1, :: -1 if gid & FLIP_X else 1]


def compose(pieces, size=(64, 64)):
    """(pixels, left, top) pieces in order, on black."""
    image = Image.new("RGBA", size, "black")
    for pixels, left, top in pieces:
        image.paste(Image.fromarray(pixels), (left, top))
    return np.array(image)


def picture_of(rows, pictures, shift=(0, 0), direction=(1, 1), size=(64, 64)):
    """A layer of 4 x 4 cells, each tile standing on its cell's bottom left corner."""
    pieces = []
    for row, line in list(enumerate(np.asarray(rows).tolist()))[:: direction[1]]:
        for column, gid in list(enumerate(line))[:: direction[0]]:
            if gid:
                pixels = flipped(pictures[gid & 0xFFFFFFF], gid)
                pieces.append((pixels, column * 4 + shift[0], row * 4 + 4 - len(pixels) + shift[1]))
    return compose(pieces, size)


def drawn(gfx, level, *layers, shift=(0, 0)):
    gfx.clear("black")
    with gfx.push():
        gfx.translate(*shift)
        level.draw(gfx, *layers)
    return gfx.read()
