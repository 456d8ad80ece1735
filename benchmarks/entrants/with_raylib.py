# mypy: disable-error-code="import-not-found"
"""raylib: raw cffi calls on structs that are filled beforehand, with one atlas."""

from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from raylib import ffi, rl

from glcore.cli.bench import workloads
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, IMAGE_SIDE, WIDTH, Crowd

from . import materials
from .materials import HALF_SIDE


class Structs:
    """An array that is also a list of C structs, so that NumPy can fill them all at once."""

    def __init__(self, c_type: str, values: Any, dtype: type = np.float32) -> None:
        self.array: NDArray[Any] = np.array(values, dtype, order="C")
        self.each = list(ffi.from_buffer(f"{c_type}[]", self.array))


class Stage:
    """A hidden window whose buffers are never swapped."""

    def __init__(self) -> None:
        rl.SetTraceLogLevel(rl.LOG_ERROR)
        rl.SetConfigFlags(rl.FLAG_WINDOW_HIDDEN)
        rl.InitWindow(WIDTH, HEIGHT, b"")
        self._gl_finish = ffi.cast("void(*)(void)", rl.rlGetProcAddress(b"glFinish"))
        self.atlas = _upload(materials.atlas())
        self.regions = [_struct("Rectangle", *region) for region in materials.ATLAS_REGIONS]
        self.centre = _struct("Vector2", HALF_SIDE, HALF_SIDE)
        self.white, self._black = _struct("Color", 255, 255, 255, 255), _struct("Color", 0, 0, 0, 255)

    def clear(self) -> None:
        """Start a frame."""
        rl.BeginDrawing()
        rl.ClearBackground(self._black)

    def finish(self) -> None:
        """Flush and wait: `EndDrawing` without its swap and its event polling."""
        rl.rlDrawRenderBatchActive()
        self._gl_finish()

    def read(self) -> NDArray[np.uint8]:
        """The picture, top row first."""
        pixels = ffi.buffer(rl.rlReadScreenPixels(WIDTH, HEIGHT), WIDTH * HEIGHT * 4)
        return np.frombuffer(pixels, np.uint8).reshape(HEIGHT, WIDTH, 4)


def _upload(pixels: NDArray[np.uint8]) -> Any:
    height, width = pixels.shape[:2]
    texture = rl.LoadTextureFromImage(
        (ffi.from_buffer(pixels), width, height, 1, rl.PIXELFORMAT_UNCOMPRESSED_R8G8B8A8)
    )
    rl.SetTextureFilter(texture, rl.TEXTURE_FILTER_BILINEAR)
    return texture


def _struct(c_type: str, *fields: Any) -> Any:
    return ffi.new(f"{c_type} *", fields)[0]


def _colors(crowd: Crowd) -> Structs:
    return Structs("Color", np.insert(crowd.color, 3, 255, axis=1), np.uint8)


def _boxes(count: int) -> Structs:
    return Structs("Rectangle", np.full((count, 4), IMAGE_SIDE))


def _placed(stage: Stage, crowd: Crowd, frame: int, boxes: Structs, *more: Any) -> list[Any]:
    boxes.array[:, :2] = crowd.xy(frame)
    return list(zip(crowd.pick(stage.regions), boxes.each, crowd.angle(frame).tolist(), *more, strict=True))


def _begin_camera(frame: int) -> None:
    x, y = workloads.camera_offset(frame)
    rl.BeginMode2D(((0, 0), (-x, -y), 0, workloads.CAMERA_ZOOM))


def _draw_rows(stage: Stage, rows: list[Any]) -> None:
    draw, atlas, centre, white = rl.DrawTexturePro, stage.atlas, stage.centre, stage.white
    for region, box, angle in rows:
        draw(atlas, region, box, centre, angle, white)


def immediate(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, boxes = Crowd(count), _boxes(count)
    for frame in watch.frames():
        rows = _placed(stage, crowd, frame, boxes)
        with watch:
            _draw_rows(stage, rows)


def objects(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, box = Crowd(count), _struct("Rectangle", 0, 0, IMAGE_SIDE, IMAGE_SIDE)
    draw, atlas, centre, white = rl.DrawTexturePro, stage.atlas, stage.centre, stage.white
    things = [materials.Thing(region) for region in crowd.pick(stage.regions)]
    for frame in watch.frames():
        rows = crowd.rows(frame, things)
        with watch:
            for thing, x, y, angle in rows:
                thing.x = x
                thing.y = y
                thing.angle = angle
            for thing in things:
                box.x = thing.x
                box.y = thing.y
                draw(atlas, thing.region, box, centre, thing.angle, white)


def static(stage: Stage, watch: Stopwatch, count: int) -> None:
    still, moving = workloads.still_and_moving(count)
    still_boxes, moving_boxes = _boxes(still.count), _boxes(moving.count)
    still_rows = _placed(stage, still, 0, still_boxes)
    for frame in watch.frames():
        rows = still_rows + _placed(stage, moving, frame, moving_boxes)
        with watch:
            _draw_rows(stage, rows)


def styled(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, boxes = Crowd(count), _boxes(count)
    boxes.array[:, 2:] *= crowd.scale[:, None]
    centres, colors = Structs("Vector2", boxes.array[:, 2:] / 2), _colors(crowd)
    draw, atlas = rl.DrawTexturePro, stage.atlas
    for frame in watch.frames():
        rows = _placed(stage, crowd, frame, boxes, centres.each, colors.each)
        with watch:
            _begin_camera(frame)
            for region, box, angle, centre, color in rows:
                draw(atlas, region, box, centre, angle, color)
            rl.EndMode2D()


def stack(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, corner = Crowd(count), _struct("Vector2", -HALF_SIDE, -HALF_SIDE)
    push, translate, rotate, scale = rl.rlPushMatrix, rl.rlTranslatef, rl.rlRotatef, rl.rlScalef
    draw, pop, atlas, white = rl.DrawTextureRec, rl.rlPopMatrix, stage.atlas, stage.white
    regions, sizes = crowd.pick(stage.regions), crowd.scale.tolist()
    for frame in watch.frames():
        rows = crowd.rows(frame, regions, sizes)
        with watch:
            for region, x, y, angle, size in rows:
                push()
                translate(x, y, 0.0)
                rotate(angle, 0.0, 0.0, 1.0)
                scale(size, size, 1.0)
                draw(atlas, region, corner, white)
                pop()


def blends(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, boxes = Crowd(count), _boxes(count)
    modes = np.where(crowd.additive, rl.BLEND_ADDITIVE, rl.BLEND_ALPHA).tolist()
    draw, atlas, centre, white = rl.DrawTexturePro, stage.atlas, stage.centre, stage.white
    for frame in watch.frames():
        rows = _placed(stage, crowd, frame, boxes, modes)
        with watch:
            current = rl.BLEND_ALPHA
            for region, box, angle, mode in rows:
                if mode != current:
                    rl.BeginBlendMode(current := mode)
                draw(atlas, region, box, centre, angle, white)
            rl.EndBlendMode()


def text(stage: Stage, watch: Stopwatch, count: int) -> None:
    size = round(workloads.LABEL_SIZE * materials.FONT_LINE)  # raylib sizes a font by its line, not its em.
    font = rl.LoadFontEx(materials.FONT_FILE.encode(), size, ffi.NULL, 0)
    places, draw, white = Structs("Vector2", workloads.label_places(count)), rl.DrawTextEx, stage.white
    for frame in watch.frames():
        labels = [label.encode() for label in workloads.label_texts(count, frame)]
        rows = list(zip(labels, places.each, strict=True))
        with watch:
            for label, place in rows:
                draw(font, label, place, size, 0.0, white)


def shapes(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, circle = Crowd(count), rl.DrawCircleV
    centres, colors = Structs("Vector2", crowd.xy(0)), _colors(crowd)
    rows = list(zip(centres.each, crowd.radius.tolist(), colors.each, strict=True))
    for frame in watch.frames():
        centres.array[:] = crowd.xy(frame)
        with watch:
            for centre, radius, color in rows:
                circle(centre, radius, color)


def trails(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, ribbon = Crowd(count), rl.DrawSplineLinear
    paths, colors = crowd.paths(0), _colors(crowd)
    rows = list(zip([ffi.from_buffer("Vector2[]", path) for path in paths], colors.each, strict=True))
    for frame in watch.frames():
        paths[:] = crowd.paths(frame)
        with watch:
            for path, color in rows:
                ribbon(path, workloads.RIBBON_POINTS, workloads.RIBBON_WIDTH, color)


def polygons(stage: Stage, watch: Stopwatch, count: int) -> None:
    """raylib fills no concave outline, but a star is a fan about its centre. Its edges are hard."""
    crowd, fan, corners = Crowd(count), rl.DrawTriangleFan, workloads.STAR_CORNERS + 2
    fans, colors = np.zeros((count, corners, 2), np.float32), _colors(crowd)
    rows = list(zip([ffi.from_buffer("Vector2[]", points) for points in fans], colors.each, strict=True))
    for frame in watch.frames():
        fans[:, 0], fans[:, 1:-1] = crowd.xy(frame), crowd.stars(frame)
        fans[:, -1] = fans[:, 1]
        with watch:
            for points, color in rows:
                fan(points, corners, color)


def paths(stage: Stage, watch: Stopwatch, count: int) -> None:
    """As 24 pieces at any size, with hard edges."""
    crowd, spline = Crowd(count), rl.DrawSplineBezierCubic
    curves, colors = crowd.curves(0), _colors(crowd)
    rows = list(zip([ffi.from_buffer("Vector2[]", curve) for curve in curves], colors.each, strict=True))
    for frame in watch.frames():
        curves[:] = crowd.curves(frame)
        with watch:
            for curve, color in rows:
                spline(curve, 4, workloads.CURVE_WIDTH, color)


def sorted_crowd(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, corners = Crowd(count), Structs("Vector2", np.zeros((count, 2)))
    draw, atlas, white = rl.DrawTextureRec, _upload(materials.atlas_with_silhouettes()), stage.white
    regions = stage.regions + [_struct("Rectangle", *region) for region in materials.SILHOUETTE_REGIONS]
    for frame in watch.frames():
        looks = (crowd.image + workloads.IMAGE_COUNT * crowd.flashing(frame)).tolist()
        corners.array[:] = crowd.xy(frame) - HALF_SIDE
        rows = [(corner.y, regions[look], corner) for look, corner in zip(looks, corners.each, strict=True)]
        with watch:
            for _, region, corner in sorted(rows, key=itemgetter(0)):
                draw(atlas, region, corner, white)


def immediate_unpacked(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, box = Crowd(count), _struct("Rectangle", 0, 0, IMAGE_SIDE, IMAGE_SIDE)
    draw, atlas, centre, white = rl.DrawTexturePro, stage.atlas, stage.centre, stage.white
    for frame in watch.frames():
        rows = crowd.rows(frame, crowd.pick(stage.regions))
        with watch:
            for region, x, y, angle in rows:
                box.x = x
                box.y = y
                draw(atlas, region, box, centre, angle, white)


def styled_unpacked(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, box, centre = Crowd(count), _struct("Rectangle"), _struct("Vector2")
    draw, atlas, colors = rl.DrawTexturePro, stage.atlas, _colors(crowd)
    for frame in watch.frames():
        rows = crowd.rows(frame, crowd.pick(stage.regions), crowd.scale.tolist(), colors.each)
        with watch:
            _begin_camera(frame)
            for region, x, y, angle, scale, color in rows:
                box.x = x
                box.y = y
                box.width = box.height = IMAGE_SIDE * scale
                centre.x = centre.y = HALF_SIDE * scale
                draw(atlas, region, box, centre, angle, color)
            rl.EndMode2D()


def particles_by_hand(stage: Stage, watch: Stopwatch, count: int) -> None:
    fountain, corners = materials.Fountain(count), Structs("Vector2", np.zeros((count, 2)))
    draw, atlas, region, white = rl.DrawTextureRec, stage.atlas, stage.regions[0], stage.white
    for _ in watch.frames():
        with watch:
            corners.array[:] = fountain.step()
            for corner in corners.each:
                draw(atlas, region, corner, white)


SCENES = {
    "bulk": immediate,
    "objects": objects,
    "static": static,
    "immediate": immediate,
    "styled": styled,
    "stack": stack,
    "blends": blends,
    "text": text,
    "shapes": shapes,
    "trails": trails,
    "polygons": polygons,
    "paths": paths,
    "crowd": sorted_crowd,
    "immediate-unpacked": immediate_unpacked,
    "styled-unpacked": styled_unpacked,
    "particles-by-hand": particles_by_hand,
}
