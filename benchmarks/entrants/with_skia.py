# mypy: disable-error-code="import-not-found"
"""skia-python, for the scenes of anti-aliased outlines. It draws on its OpenGL back end."""

import glfw
import numpy as np
import skia
from numpy.typing import NDArray

from glcore.cli.bench import workloads
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, WIDTH, Crowd


class Stage:
    """A surface without multisampling, in the context of a hidden window."""

    def __init__(self) -> None:
        glfw.init()
        glfw.window_hint(glfw.VISIBLE, False)
        glfw.make_context_current(glfw.create_window(16, 16, "", None, None))
        self._context = skia.GrDirectContext.MakeGL()
        form = skia.ImageInfo.MakeN32Premul(WIDTH, HEIGHT)
        self._surface = skia.Surface.MakeRenderTarget(self._context, skia.Budgeted.kNo, form)
        self.canvas = self._surface.getCanvas()

    def clear(self) -> None:
        """Start a frame."""
        self.canvas.clear(skia.ColorBLACK)

    def finish(self) -> None:
        """Flush and wait."""
        self._context.flushAndSubmit(skia.GrSyncCpu.kYes)

    def read(self) -> NDArray[np.uint8]:
        """The picture, top row first."""
        return np.asarray(self._surface.toarray(colorType=skia.kRGBA_8888_ColorType))


def polygons(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.canvas.drawPath
    paints = [skia.Paint(Color=skia.Color(*color), AntiAlias=True) for color in crowd.colors()]
    for frame in watch.frames():
        stars = [[skia.Point(*point) for point in star] for star in crowd.stars(frame).tolist()]
        rows = list(zip(stars, paints, strict=True))
        with watch:
            for points, paint in rows:
                draw(skia.Path.Polygon(points, True), paint)


def paths(stage: Stage, watch: Stopwatch, count: int) -> None:
    crowd, draw = Crowd(count), stage.canvas.drawPath
    style = {"Style": skia.Paint.kStroke_Style, "StrokeWidth": workloads.CURVE_WIDTH, "AntiAlias": True}
    paints = [skia.Paint(Color=skia.Color(*color), **style) for color in crowd.colors()]
    for frame in watch.frames():
        rows = list(zip(crowd.curves(frame).reshape(count, 8).tolist(), paints, strict=True))
        with watch:
            for (x, y, x1, y1, x2, y2, x3, y3), paint in rows:
                draw(skia.Path().moveTo(x, y).cubicTo(x1, y1, x2, y2, x3, y3), paint)


SCENES = {"polygons": polygons, "paths": paths}
