# mypy: disable-error-code="import-not-found"
"""arcade: sprites kept in a SpriteList, which is its fastest way even where others make a call a sprite."""

import itertools
import math
import random
from operator import attrgetter
from typing import Any

import arcade
import numpy as np
from arcade import particles as arcade_particles
from numpy.typing import NDArray
from PIL import Image

from glcore.cli.bench import workloads
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, STEP_SECONDS, WIDTH, Crowd

from .materials import flipped
from .with_pyglet import text


class Stage:
    """A hidden window without multisampling, whose buffers are never swapped."""

    def __init__(self) -> None:
        self.window = arcade.Window(WIDTH, HEIGHT, visible=False, vsync=False, antialiasing=False)
        self.clear, self.finish = self.window.clear, self.window.ctx.finish
        box = arcade.hitbox.algo_bounding_box
        self.textures = [
            arcade.Texture(Image.fromarray(image), hit_box_algorithm=box) for image in workloads.images()
        ]

    def read(self) -> NDArray[np.uint8]:
        """The picture, top row first."""
        return np.asarray(arcade.get_image())

    def sprites(self, crowd: Crowd) -> list[Any]:
        """One sprite for each thing."""
        return [arcade.Sprite(texture) for texture in crowd.pick(self.textures)]


def _listed(sprites: list[Any]) -> Any:
    listed = arcade.SpriteList(capacity=max(1, len(sprites)))
    listed.extend(sprites)
    return listed


def _rows(crowd: Crowd, frame: int, sprites: list[Any]) -> list[Any]:
    return [(sprite, (x, HEIGHT - y), angle) for sprite, x, y, angle in crowd.rows(frame, sprites)]


def _move(rows: list[Any]) -> None:
    for sprite, position, angle in rows:
        sprite.position = position
        sprite.angle = angle


def _play(watch: Stopwatch, crowd: Crowd, sprites: list[Any], layers: list[tuple[Any, Any]]) -> None:
    for frame in watch.frames():
        rows = _rows(crowd, frame, sprites)
        with watch:
            _move(rows)
            for layer, blend in layers:
                layer.draw(blend_function=blend)


def objects(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    sprites = stage.sprites(crowd)
    _play(watch, crowd, sprites, [(_listed(sprites), None)])


def static(stage: Stage, watch: Stopwatch, count: int) -> None:
    """Two lists, because a list uploads all of its positions when one changes."""
    still, moving = workloads.still_and_moving(count)
    kept, sprites = stage.sprites(still), stage.sprites(moving)
    _move(_rows(still, 0, kept))
    _play(watch, moving, sprites, [(_listed(kept), None), (_listed(sprites), None)])


def styled(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, zoom = Crowd(count), workloads.CAMERA_ZOOM
    sprites, camera = stage.sprites(crowd), arcade.Camera2D(zoom=zoom)
    for sprite, scale, color in zip(sprites, crowd.scale.tolist(), crowd.colors(), strict=True):
        sprite.scale, sprite.color = scale, color
    layer = _listed(sprites)
    for frame in watch.frames():
        rows = _rows(crowd, frame, sprites)
        x, y = workloads.camera_offset(frame)
        with watch:
            camera.position = (WIDTH / 2 / zoom - x, HEIGHT - HEIGHT / 2 / zoom + y)
            camera.use()
            _move(rows)
            layer.draw()


def blends(stage: Stage, watch: Stopwatch, count: int) -> None:
    """A list has one blend mode, so keeping the order takes a list for each run."""
    crowd, ctx = Crowd(count), stage.window.ctx
    sprites = stage.sprites(crowd)
    runs = itertools.groupby(zip(crowd.additive, sprites, strict=True), key=lambda pair: pair[0])
    layers = [
        (_listed([sprite for _, sprite in run]), (ctx.SRC_ALPHA, ctx.ONE) if additive else None)
        for additive, run in runs
    ]
    _play(watch, crowd, sprites, layers)


def shapes(stage: Stage, watch: Stopwatch, count: int) -> None:
    """SpriteCircle batches, which draw_circle_filled does not. It takes whole radii."""
    crowd = Crowd(count)
    looks = zip(crowd.radius.tolist(), crowd.colors(), strict=True)
    circles = [arcade.SpriteCircle(round(radius), color) for radius, color in looks]
    layer = _listed(circles)
    for frame in watch.frames():
        rows = list(zip(circles, map(tuple, flipped(crowd.xy(frame)).tolist()), strict=True))
        with watch:
            for circle, position in rows:
                circle.position = position
            layer.draw()


def particles(stage: Stage, watch: Stopwatch, count: int) -> None:
    rng = random.Random(0)

    def particle(_: object) -> Any:
        heading, pace = rng.uniform(0, math.tau), rng.uniform(*workloads.PARTICLE_SPEED) * STEP_SECONDS
        velocity = (pace * math.cos(heading), pace * math.sin(heading))
        life = rng.uniform(*workloads.PARTICLE_LIFE_SECONDS)
        return arcade_particles.LifetimeParticle(stage.textures[0], velocity, life)

    births = arcade_particles.EmitInterval(1 / count)
    emitter = arcade_particles.Emitter((WIDTH / 2, HEIGHT / 2), births, particle)
    for seconds in workloads.PARTICLE_WARM_UP_STEPS:
        emitter.update(seconds)
    for _ in watch.frames():
        with watch:
            emitter.update(STEP_SECONDS)
            emitter.draw()


def trails(stage: Stage, watch: Stopwatch, count: int) -> None:
    """`draw_lines` is one call a ribbon, where a wide `draw_line_strip` works on each point in Python."""
    crowd = Crowd(count)
    for frame in watch.frames():
        segments = flipped(crowd.paths(frame)).repeat(2, axis=1)[:, 1:-1].tolist()
        rows = list(zip(segments, crowd.colors(), strict=True))
        with watch:
            for ends, color in rows:
                arcade.draw_lines(ends, color, workloads.RIBBON_WIDTH)


def polygons(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd = Crowd(count)
    for frame in watch.frames():
        rows = list(zip(flipped(crowd.stars(frame)).tolist(), crowd.colors(), strict=True))
        with watch:
            for corners, color in rows:
                arcade.draw_polygon_filled(list(map(tuple, corners)), color)


def sorted_crowd(stage: Stage, watch: Stopwatch, count: int) -> None:
    """A flash is a change to a white texture."""
    crowd, silhouettes = Crowd(count), workloads.images()
    silhouettes[..., :3] = 255
    textures = stage.textures + [arcade.Texture(Image.fromarray(image)) for image in silhouettes]
    sprites = stage.sprites(crowd)
    layer = _listed(sprites)
    for frame in watch.frames():
        looks = [textures[look] for look in (crowd.image + len(silhouettes) * crowd.flashing(frame)).tolist()]
        rows = list(zip(sprites, map(tuple, flipped(crowd.xy(frame)).tolist()), looks, strict=True))
        with watch:
            for sprite, position, texture in rows:
                sprite.position = position
                sprite.texture = texture
            layer.sort(key=attrgetter("center_y"), reverse=True)
            layer.draw()


SCENES = {
    "bulk": objects,
    "objects": objects,
    "static": static,
    "immediate": objects,
    "styled": styled,
    "blends": blends,
    "text": text,
    "shapes": shapes,
    "particles": particles,
    "trails": trails,
    "polygons": polygons,
    "crowd": sorted_crowd,
}
