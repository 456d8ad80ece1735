# mypy: disable-error-code="import-not-found"
"""pyglet: objects kept in a Batch, which is its fastest way even where others make a call a sprite."""

import itertools
from typing import Any

import numpy as np
import pyglet
from numpy.typing import NDArray

from glcore.cli.bench import workloads
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, IMAGE_SIDE, WIDTH, Crowd

from . import materials
from .materials import flipped


class Stage:
    """A hidden window whose buffers are never swapped."""

    def __init__(self) -> None:
        config = pyglet.gl.Config(double_buffer=True, depth_size=0)
        self.window = pyglet.window.Window(WIDTH, HEIGHT, visible=False, vsync=False, config=config)
        self.finish = pyglet.gl.glFinish
        pixels = materials.atlas()[::-1]
        atlas = pyglet.image.ImageData(*pixels.shape[1::-1], "RGBA", pixels.tobytes()).get_texture()
        self.regions = [atlas.get_region(*region) for region in materials.ATLAS_REGIONS]
        for region in self.regions:
            region.anchor_x = region.anchor_y = IMAGE_SIDE // 2
        self.batch = pyglet.graphics.Batch()

    def clear(self) -> None:
        """Start a frame."""
        pyglet.gl.glClear(pyglet.gl.GL_COLOR_BUFFER_BIT)

    def read(self) -> NDArray[np.uint8]:
        """The picture, top row first."""
        pixels = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data().get_bytes()
        return np.frombuffer(pixels, np.uint8).reshape(HEIGHT, WIDTH, 4)[::-1]

    def sprites(self, crowd: Crowd) -> list[Any]:
        """One sprite in the batch for each thing."""
        return [pyglet.sprite.Sprite(region, batch=self.batch) for region in crowd.pick(self.regions)]


def _rows(crowd: Crowd, frame: int, sprites: list[Any]) -> list[Any]:
    return [(sprite, (x, HEIGHT - y, 0.0), angle) for sprite, x, y, angle in crowd.rows(frame, sprites)]


def _move(rows: list[Any]) -> None:
    for sprite, position, angle in rows:
        sprite.position = position
        sprite.rotation = angle


def _play(stage: Stage, watch: Stopwatch, crowd: Crowd, sprites: list[Any]) -> None:
    for frame in watch.frames():
        rows = _rows(crowd, frame, sprites)
        with watch:
            _move(rows)
            stage.batch.draw()


def objects(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    _play(stage, watch, crowd, stage.sprites(crowd))


def static(stage: Stage, watch: Stopwatch, count: int) -> None:
    still, moving = workloads.still_and_moving(count)
    kept = stage.sprites(still)  # A pyglet sprite leaves its batch when nothing refers to it.
    _move(_rows(still, 0, kept))
    _play(stage, watch, moving, stage.sprites(moving))


def styled(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, zoom, matrix = Crowd(count), workloads.CAMERA_ZOOM, pyglet.math.Mat4
    sprites = stage.sprites(crowd)
    for sprite, scale, color in zip(sprites, crowd.scale.tolist(), crowd.colors(), strict=True):
        sprite.scale, sprite.color = scale, color
    for frame in watch.frames():
        rows = _rows(crowd, frame, sprites)
        x, y = workloads.camera_offset(frame)
        shift = matrix.from_translation(pyglet.math.Vec3(zoom * x, HEIGHT - zoom * (HEIGHT + y), 0))
        view = shift @ matrix.from_scale(pyglet.math.Vec3(zoom, zoom, 1))
        with watch:
            stage.window.view = view
            _move(rows)
            stage.batch.draw()


def blends(stage: Stage, watch: Stopwatch, count: int) -> None:
    """Each run of one blend mode is an ordered group, or the batch would reorder the picture."""
    crowd, sprites = Crowd(count), []
    regions = iter(crowd.pick(stage.regions))
    for order, (additive, run) in enumerate(itertools.groupby(crowd.additive)):
        blend = pyglet.gl.GL_ONE if additive else pyglet.gl.GL_ONE_MINUS_SRC_ALPHA
        group = pyglet.graphics.Group(order)
        for _ in run:
            sprites.append(
                pyglet.sprite.Sprite(next(regions), blend_dest=blend, batch=stage.batch, group=group)
            )
    _play(stage, watch, crowd, sprites)


def text(stage: Any, watch: Stopwatch, count: int) -> None:
    """Also arcade's text scene: its Text is a wrapper around these labels."""
    pyglet.font.add_file(materials.FONT_FILE)
    batch, points = pyglet.graphics.Batch(), workloads.LABEL_SIZE * 72 / 96
    top = HEIGHT - round(workloads.LABEL_SIZE * materials.FONT_ASCENT)
    labels = [
        pyglet.text.Label("", x, top - y, font_name="Roboto", font_size=points, batch=batch)
        for x, y in workloads.label_places(count)
    ]
    for frame in watch.frames():
        rows = list(zip(labels, workloads.label_texts(count, frame), strict=True))
        with watch:
            for label, string in rows:
                label.text = string
            batch.draw()


def shapes(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    circles = [
        pyglet.shapes.Circle(0, 0, radius, color=color, batch=stage.batch)
        for radius, color in zip(crowd.radius.tolist(), crowd.colors(), strict=True)
    ]
    for frame in watch.frames():
        rows = list(zip(circles, map(tuple, flipped(crowd.xy(frame)).tolist()), strict=True))
        with watch:
            for circle, position in rows:
                circle.position = position
            stage.batch.draw()


def trails(stage: Stage, watch: Stopwatch, count: int) -> None:
    """A MultiLine's points cannot be changed, so each frame has new ones."""
    crowd, width = Crowd(count), workloads.RIBBON_WIDTH
    for frame in watch.frames():
        rows = list(zip(flipped(crowd.paths(frame)).tolist(), crowd.colors(), strict=True))
        with watch:
            lines = [
                pyglet.shapes.MultiLine(*path, thickness=width, color=color, batch=stage.batch)
                for path, color in rows
            ]
            stage.batch.draw()
            for line in lines:
                line.delete()


def polygons(stage: Stage, watch: Stopwatch, count: int) -> None:
    """Only the position and the angle of these change, so each is cut into triangles just once."""
    crowd = Crowd(count)
    stars = []
    for corners, centre, color in zip(
        flipped(crowd.stars(0)), flipped(crowd.xy(0)), crowd.colors(), strict=True
    ):
        stars.append(pyglet.shapes.Polygon(*map(tuple, corners.tolist()), color=color, batch=stage.batch))
        stars[-1].anchor_position = tuple((centre - corners[0]).tolist())
    for frame in watch.frames():
        turns = (crowd.angle(frame) - crowd.angle(0)).tolist()
        rows = list(zip(stars, map(tuple, flipped(crowd.xy(frame)).tolist()), turns, strict=True))
        with watch:
            _move(rows)
            stage.batch.draw()


SCENES = {
    "bulk": objects,
    "objects": objects,
    "static": static,
    "immediate": objects,
    "styled": styled,
    "blends": blends,
    "text": text,
    "shapes": shapes,
    "trails": trails,
    "polygons": polygons,
}
