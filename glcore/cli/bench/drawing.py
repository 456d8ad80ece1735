"""The scenes that draw on a canvas, each written as a user would write it."""

import math

import numpy as np
from PIL import Image

import glcore

from . import workloads
from .stopwatch import Stopwatch
from .workloads import HEIGHT, WIDTH, Crowd

TREE_DEPTH = 100
TILE_SIDE = 16


def textures() -> list[glcore.Texture]:
    """The sixteen images, as separate textures."""
    return [glcore.Texture(image) for image in workloads.images()]


def bulk(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, images = Crowd(count), textures()
    for frame in watch.frames():
        xy, angle = crowd.xy(frame), crowd.angle(frame)
        with watch:
            gfx.draw_many(images, xy, angle=angle, index=crowd.image)


def objects(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, root = Crowd(count), glcore.Node()
    sprites = [root.add(glcore.Sprite(texture)) for texture in crowd.pick(textures())]
    for frame in watch.frames():
        rows = crowd.rows(frame, sprites)
        with watch:
            for sprite, x, y, angle in rows:
                sprite.x = x
                sprite.y = y
                sprite.angle = angle
            root.draw(gfx)


def static(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    (still, moving), images = workloads.still_and_moving(count), textures()
    with gfx.record() as scenery:
        gfx.draw_many(images, still.xy(0), angle=still.angle(0), index=still.image)
    for frame in watch.frames():
        rows = moving.rows(frame, moving.pick(images))
        with watch:
            gfx.draw_picture(scenery)
            for texture, x, y, angle in rows:
                gfx.draw(texture, x, y, angle)


def immediate(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    looks = crowd.pick(textures())
    for frame in watch.frames():
        rows = crowd.rows(frame, looks)
        with watch:
            for texture, x, y, angle in rows:
                gfx.draw(texture, x, y, angle)


def styled(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    looks, scales, colors = crowd.pick(textures()), crowd.scale.tolist(), crowd.colors()
    for frame in watch.frames():
        rows, offset = crowd.rows(frame, looks, scales, colors), workloads.camera_offset(frame)
        with watch, gfx.push():
            gfx.scale(workloads.CAMERA_ZOOM)
            gfx.translate(*offset)
            for texture, x, y, angle, scale, color in rows:
                gfx.draw(texture, x, y, angle, scale, color)


def stack(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    looks, scales = crowd.pick(textures()), crowd.scale.tolist()
    for frame in watch.frames():
        rows = crowd.rows(frame, looks, scales)
        with watch:
            for texture, x, y, angle, scale in rows:
                gfx.push()
                gfx.translate(x, y)
                gfx.rotate(angle)
                gfx.scale(scale)
                gfx.draw(texture)
                gfx.pop()


def blends(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    looks, modes = crowd.pick(textures()), ["add" if additive else "alpha" for additive in crowd.additive]
    for frame in watch.frames():
        rows = crowd.rows(frame, looks, modes)
        with watch:
            for texture, x, y, angle, blend in rows:
                gfx.draw(texture, x, y, angle, blend=blend)


def text(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    places, size = workloads.label_places(count), workloads.LABEL_SIZE
    for frame in watch.frames():
        rows = list(zip(workloads.label_texts(count, frame), places, strict=True))
        with watch:
            for label, (x, y) in rows:
                gfx.text(label, x, y, size=size)


def shapes(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    colors, radii = crowd.colors(), crowd.radius.tolist()
    for frame in watch.frames():
        rows = crowd.rows(frame, colors, radii)
        with watch:
            for color, x, y, _, radius in rows:
                gfx.circle(x, y, radius, color)


def particles(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    sparks = glcore.Particles(
        textures()[0],
        capacity=count,
        rate=count,
        life=workloads.PARTICLE_LIFE_SECONDS,
        speed=workloads.PARTICLE_SPEED,
        x=WIDTH / 2,
        y=HEIGHT / 2,
    )
    for seconds in workloads.PARTICLE_WARM_UP_STEPS:
        sparks.update(seconds)
    for _ in watch.frames():
        with watch:
            sparks.update(workloads.STEP_SECONDS)
            sparks.draw(gfx)


def trails(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, width = Crowd(count), workloads.RIBBON_WIDTH
    for frame in watch.frames():
        rows = list(zip(crowd.paths(frame), crowd.colors(), strict=True))
        with watch:
            for path, color in rows:
                gfx.ribbon(path, width, color)


def polygons(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    for frame in watch.frames():
        rows = list(zip(crowd.stars(frame), crowd.colors(), strict=True))
        with watch:
            for corners, color in rows:
                gfx.polygon(corners, color)


def paths(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, width = Crowd(count), workloads.CURVE_WIDTH
    for frame in watch.frames():
        rows = list(zip(crowd.curves(frame).reshape(count, 8).tolist(), crowd.colors(), strict=True))
        with watch:
            for (x, y, x1, y1, x2, y2, x3, y3), color in rows:
                gfx.path(glcore.Path().move_to(x, y).curve_to(x1, y1, x2, y2, x3, y3), color, stroke=width)


def line_chart(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    rng = np.random.default_rng(0)
    for _ in watch.frames():
        points = np.column_stack([np.linspace(0, 640, count), rng.normal(HEIGHT / 2, 40, count)])
        with watch:
            gfx.polyline(points, "skyblue", alpha=0.5)


def sorted_crowd(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, images = Crowd(count), textures()
    for frame in watch.frames():
        xy, flash = crowd.xy(frame), crowd.flashing(frame)
        with watch, gfx.y_sorted():
            gfx.draw_many(images, xy, index=crowd.image, flash=flash)


def deep_tree(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, root = Crowd(count), glcore.Node()
    sprites: list[glcore.Sprite] = []
    for texture, x, y, _ in crowd.rows(0, crowd.pick(textures())):
        if len(sprites) % TREE_DEPTH:
            sprites.append(sprites[-1].add(glcore.Sprite(texture, x=6)))
        else:
            sprites.append(root.add(glcore.Sprite(texture, x=x, y=y)))
    for frame in watch.frames():
        rows = list(zip(sprites, (crowd.angle(frame) / 30).tolist(), strict=True))
        with watch:
            for sprite, angle in rows:
                sprite.angle = angle
            root.draw(gfx)


def changing_tree(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    crowd, root = Crowd(count), glcore.Node()
    looks = crowd.pick(textures())
    sprites = [root.add(glcore.Sprite(texture)) for texture in looks]
    for frame in watch.frames():
        rows = crowd.rows(frame, range(count))
        with watch:
            for i in range(frame % 100, count, 100):
                root.remove(sprites[i])
                sprites[i] = root.add(glcore.Sprite(looks[i]))
            for i, x, y, angle in rows:
                sprite = sprites[i]
                sprite.x = x
                sprite.y = y
                sprite.angle = angle
            root.draw(gfx)


def small_frame(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    """Of each ten calls: five sprites, a rectangle, a circle, a line, a label and a glow."""
    crowd = Crowd(count)
    looks = crowd.pick(textures())
    for frame in watch.frames():
        rows = crowd.rows(frame, looks, range(count), workloads.label_texts(count, frame))
        with watch:
            for texture, x, y, angle, i, label in rows:
                match i % 10:
                    case 1:
                        gfx.rect(x, y, 120, 32, "slateblue", radius=6)
                    case 3:
                        gfx.circle(x, y, 12, "orange")
                    case 5:
                        gfx.line(x, y, x + 60, y + 20, "white", stroke=2)
                    case 7:
                        gfx.text(label, x, y)
                    case 9:
                        gfx.draw(texture, x, y, scale=4, color="gold", blend="add")
                    case _:
                        gfx.draw(texture, x, y, angle)


def tile_map(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    side = math.isqrt(count)
    level, reach = square_map(side), max(1, side * TILE_SIDE - WIDTH)
    for frame in watch.frames():
        with watch, gfx.push():
            gfx.translate(-(frame * 4 % reach), -(frame * 3 % reach))
            level.draw(gfx)


def set_tile(gfx: glcore.Canvas, watch: Stopwatch, count: int) -> None:
    side = math.isqrt(count)
    level, columns, rows = square_map(side), min(side, WIDTH // TILE_SIDE), min(side, HEIGHT // TILE_SIDE)
    for frame in watch.frames():
        with watch:
            level.set_tile("ground", frame * 7 % columns, frame % rows, frame % (workloads.IMAGE_COUNT + 1))
            level.draw(gfx)


def square_map(side: int) -> glcore.TileMap:
    """A map of random tiles from one sheet, in the layer "ground"."""
    gids = np.random.default_rng(0).integers(1, workloads.IMAGE_COUNT + 1, (side, side), np.uint8)
    sheet = Image.fromarray(np.hstack(list(workloads.images()))).resize(
        (TILE_SIDE * workloads.IMAGE_COUNT, TILE_SIDE)
    )
    return glcore.TileMap.from_array(
        {"ground": gids}, glcore.Texture(sheet, smooth=False).grid(workloads.IMAGE_COUNT, 1)
    )


SCENES = {
    "bulk": bulk,
    "objects": objects,
    "static": static,
    "immediate": immediate,
    "styled": styled,
    "stack": stack,
    "blends": blends,
    "text": text,
    "shapes": shapes,
    "particles": particles,
    "trails": trails,
    "polygons": polygons,
    "paths": paths,
    "crowd": sorted_crowd,
    "line-chart": line_chart,
    "deep-tree": deep_tree,
    "changing-tree": changing_tree,
    "small-frame": small_frame,
    "tile-map": tile_map,
    "set-tile": set_tile,
}
