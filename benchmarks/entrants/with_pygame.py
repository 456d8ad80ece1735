# mypy: disable-error-code="import-not-found"
"""pygame-ce: the batching `_sdl2.video` renderer on OpenGL, with one atlas. It has no matrix stack."""

import contextlib
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import video

from glcore.cli.bench import workloads
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, IMAGE_SIDE, WIDTH, Crowd

from . import materials
from .materials import HALF_SIDE


class Stage:
    """A hidden window that is never presented."""

    def __init__(self) -> None:
        pygame.display.init()
        pygame.font.init()
        self.renderer = video.Renderer(pygame.Window(size=(WIDTH, HEIGHT), hidden=True), accelerated=1)
        self.renderer.draw_color = "black"
        self.clear = self.renderer.clear
        self.atlas = self.upload_atlas(materials.atlas())
        self.regions = [pygame.Rect(region) for region in materials.ATLAS_REGIONS]
        self._pixel = pygame.Surface((1, 1), pygame.SRCALPHA)

    def upload_atlas(self, pixels: NDArray[np.uint8]) -> Any:
        """A new texture."""
        surface = pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGBA")
        return video.Texture.from_surface(self.renderer, surface)

    def finish(self) -> None:
        """Reading one pixel is pygame's only way to flush and wait without a swap."""
        self.renderer.to_surface(self._pixel, (0, 0, 1, 1))

    def read(self) -> NDArray[np.uint8]:
        """The picture, top row first."""
        return np.asarray(pygame.surfarray.array3d(self.renderer.to_surface())).swapaxes(0, 1)

    def rows(self, crowd: Crowd, frame: int, sides: Any = IMAGE_SIDE) -> list[tuple[Any, Any, float]]:
        """The arguments of `Texture.draw` for each thing."""
        size = np.broadcast_to(np.reshape(sides, (-1, 1)), (crowd.count, 2))
        boxes = map(pygame.FRect, np.hstack([crowd.xy(frame) - size / 2, size]).tolist())
        return list(zip(crowd.pick(self.regions), boxes, crowd.angle(frame).tolist(), strict=True))


def immediate(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.atlas.draw
    for frame in watch.frames():
        rows = stage.rows(crowd, frame)
        with watch:
            for region, box, angle in rows:
                draw(region, box, angle)


def objects(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.atlas.draw
    things = [materials.Thing(region) for region in crowd.pick(stage.regions)]
    for frame in watch.frames():
        rows = [
            (thing, x - HALF_SIDE, y - HALF_SIDE, turn) for thing, x, y, turn in crowd.rows(frame, things)
        ]
        with watch:
            for thing, x, y, angle in rows:
                thing.x = x
                thing.y = y
                thing.angle = angle
            for thing in things:
                draw(thing.region, (thing.x, thing.y, 8.0, 8.0), thing.angle)


def static(stage: Stage, watch: Stopwatch, count: int) -> None:
    still, moving = workloads.still_and_moving(count)
    still_rows, draw = stage.rows(still, 0), stage.atlas.draw
    for frame in watch.frames():
        rows = still_rows + stage.rows(moving, frame)
        with watch:
            for region, box, angle in rows:
                draw(region, box, angle)


def styled(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, atlas, draw = Crowd(count), stage.atlas, stage.atlas.draw
    colors = [pygame.Color(color) for color in crowd.colors()]
    for frame in watch.frames():
        placed = stage.rows(crowd, frame, IMAGE_SIDE * crowd.scale)
        rows = [(*row, color) for row, color in zip(placed, colors, strict=True)]
        with watch, _camera(stage, frame):
            for region, box, angle, color in rows:
                atlas.color = color
                draw(region, box, angle)


def blends(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, glowing = Crowd(count), stage.upload_atlas(materials.atlas())
    glowing.blend_mode = pygame.BLENDMODE_ADD
    draws = [(glowing if additive else stage.atlas).draw for additive in crowd.additive]
    for frame in watch.frames():
        rows = [(draw, *row) for draw, row in zip(draws, stage.rows(crowd, frame), strict=True)]
        with watch:
            for draw, region, box, angle in rows:
                draw(region, box, angle)


def text(stage: Stage, watch: Stopwatch, count: int) -> None:
    """From a glyph atlas, so that no label has to be rendered and uploaded."""
    font = pygame.font.Font(materials.FONT_FILE, workloads.LABEL_SIZE)
    cell, letters = 2 * workloads.LABEL_SIZE, [chr(code) for code in range(32, 127)]
    sheet, glyphs = pygame.Surface((cell * len(letters), cell), pygame.SRCALPHA), {}
    for i, letter in enumerate(letters):
        region = sheet.blit(font.render(letter, True, "white"), (i * cell, 0))
        glyphs[letter] = (region, float(region.width), float(region.height))
    texture = video.Texture.from_surface(stage.renderer, sheet)
    places, draw = np.array(workloads.label_places(count), float).tolist(), texture.draw
    for frame in watch.frames():
        rows = list(zip(workloads.label_texts(count, frame), places, strict=True))
        with watch:
            for label, (x, y) in rows:
                for letter in label:
                    region, width, height = glyphs[letter]
                    draw(region, (x, y, width, height))
                    x += width


def shapes(stage: Stage, watch: Stopwatch, count: int) -> None:
    """The renderer has no circles, so they are drawn in software and uploaded."""
    crowd, circle = Crowd(count), pygame.draw.circle
    surface, layer = _software_layer(stage)
    colors, radii = [pygame.Color(color) for color in crowd.colors()], crowd.radius.round().tolist()
    for frame in watch.frames():
        rows = list(zip(colors, crowd.xy(frame).round().tolist(), radii, strict=True))
        with watch:
            surface.fill(0)
            for color, centre, radius in rows:
                circle(surface, color, centre, radius)
            layer.update(surface)
            layer.draw()


def trails(stage: Stage, watch: Stopwatch, count: int) -> None:
    """The renderer has no wide lines either."""
    crowd = Crowd(count)
    surface, layer = _software_layer(stage)
    colors = [pygame.Color(color) for color in crowd.colors()]
    for frame in watch.frames():
        rows = list(zip(colors, crowd.paths(frame).tolist(), strict=True))
        with watch:
            surface.fill(0)
            for color, path in rows:
                pygame.draw.lines(surface, color, False, path, workloads.RIBBON_WIDTH)
            layer.update(surface)
            layer.draw()


def polygons(stage: Stage, watch: Stopwatch, count: int) -> None:
    """In software, with hard edges."""
    crowd, polygon = Crowd(count), pygame.draw.polygon
    surface, layer = _software_layer(stage)
    colors = [pygame.Color(color) for color in crowd.colors()]
    for frame in watch.frames():
        rows = list(zip(colors, crowd.stars(frame).tolist(), strict=True))
        with watch:
            surface.fill(0)
            for color, corners in rows:
                polygon(surface, color, corners)
            layer.update(surface)
            layer.draw()


def sorted_crowd(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.upload_atlas(materials.atlas_with_silhouettes()).draw
    regions = stage.regions + [pygame.Rect(region) for region in materials.SILHOUETTE_REGIONS]
    for frame in watch.frames():
        looks = (crowd.image + workloads.IMAGE_COUNT * crowd.flashing(frame)).tolist()
        rows = [
            (box.y, regions[look], box)
            for look, (_, box, _) in zip(looks, stage.rows(crowd, frame), strict=True)
        ]
        with watch:
            for _, region, box in sorted(rows, key=itemgetter(0)):
                draw(region, box)


def immediate_unpacked(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.atlas.draw
    for frame in watch.frames():
        rows = crowd.rows(frame, crowd.pick(stage.regions))
        with watch:
            for region, x, y, angle in rows:
                draw(region, (x - HALF_SIDE, y - HALF_SIDE, 8.0, 8.0), angle)


def styled_unpacked(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, atlas, draw = Crowd(count), stage.atlas, stage.atlas.draw
    for frame in watch.frames():
        rows = crowd.rows(frame, crowd.pick(stage.regions), crowd.scale.tolist(), crowd.colors())
        with watch, _camera(stage, frame):
            for region, x, y, angle, scale, color in rows:
                atlas.color = color
                half, side = HALF_SIDE * scale, 8.0 * scale
                draw(region, (x - half, y - half, side, side), angle)


def particles_by_hand(stage: Stage, watch: Stopwatch, count: int) -> None:
    fountain, region, draw = materials.Fountain(count), stage.regions[0], stage.atlas.draw
    for _ in watch.frames():
        with watch:
            xs, ys = fountain.step().T.tolist()
            for x, y in zip(xs, ys, strict=True):
                draw(region, (x, y, 8.0, 8.0))


@contextlib.contextmanager
def _camera(stage: Stage, frame: int) -> Iterator[None]:
    stage.renderer.scale = (workloads.CAMERA_ZOOM, workloads.CAMERA_ZOOM)
    stage.renderer.set_viewport((*workloads.camera_offset(frame), WIDTH, HEIGHT))
    yield
    stage.renderer.scale = (1, 1)
    stage.renderer.set_viewport(None)


def _software_layer(stage: Stage) -> tuple[Any, Any]:
    layer = video.Texture(stage.renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=0)
    layer.blend_mode = pygame.BLENDMODE_NONE
    return pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA), layer


SCENES = {
    "bulk": immediate,
    "objects": objects,
    "static": static,
    "immediate": immediate,
    "styled": styled,
    "blends": blends,
    "text": text,
    "shapes": shapes,
    "trails": trails,
    "polygons": polygons,
    "crowd": sorted_crowd,
    "immediate-unpacked": immediate_unpacked,
    "styled-unpacked": styled_unpacked,
    "particles-by-hand": particles_by_hand,
}
