"""Gives layers their surfaces, runs their effects, and lays them on."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glcore.draw.commands import Blur, Effect, Layer, Scope
from glcore.geometry.affine import Box, Matrix, Rectangle, grown, intersect, whole_pixels
from glcore.gpu.device import Device
from glcore.gpu.glsl import Variant
from glcore.gpu.passes import Plane, draw_pass, quad_over
from glcore.gpu.programs import Program
from glcore.gpu.surface_pool import SurfacePool
from glcore.gpu.textures import Surface, Target

SIGMAS_A_RADIUS = 0.4  # as wide as the blur that `gfx.shader` gives for the same radius
_WIDEST_SIGMA = 2.0  # texels. A wider blur is done at a lower resolution.
_MOST_SHRINK = 1024


@dataclass(slots=True)
class OpenLayer:
    """A layer that is being drawn. Its `plane` is None if none of it can show."""

    plane: Plane | None
    mask: Plane | None = None


class Compositor:
    """`set_uniforms` prepares an effect's program, and `count` is told of each pass."""

    def __init__(
        self, device: Device, set_uniforms: Callable[[Effect, Program], None], count: Callable[[], None]
    ) -> None:
        self.pool = SurfacePool(device)
        self.open: dict[Layer, OpenLayer] = {}
        self._device, self._set_uniforms, self._count = device, set_uniforms, count

    def plane_of(self, layer: Layer) -> Plane | None:
        """Where a layer's drawing goes."""
        return self.open[layer].plane if layer in self.open else None

    def begin(self, layer: Layer, scope: Scope, beneath: Target | None, reach: Box) -> None:
        """Open a layer that needs no more than `reach`."""
        if scope.layer is not None and (parent := self.plane_of(scope.layer)):
            # Its effects may bring into view what was drawn outside the parent.
            reach = intersect(reach, grown(parent.box, layer.spread * scope.pixel_ratio))
        left, top, right, bottom = box = whole_pixels(intersect(scope.clip, reach))
        if beneath is None or left >= right or top >= bottom:
            self.open[layer] = OpenLayer(None)
            return
        surface = self.pool.take(box)
        self.open[layer] = OpenLayer(Plane(surface, box))
        if layer.window is not None:
            surface.copy_from(beneath, box)
        else:
            surface.draw_into()
            surface.clip((left, top, left + surface.size[0], top + surface.size[1]))
            surface.clear((0.0, 0.0, 0.0, 0.0))

    def end(self, layer: Layer, scope: Scope, beneath: Target | None, alpha: float, blend: str) -> None:
        """Close a layer, and lay it on what is beneath."""
        opened = self.open.get(layer)
        if opened is None:
            return
        if layer.is_mask and scope.layer in self.open:
            parent = self.open[scope.layer]
            parent.mask = self.open.pop(layer).plane
            if parent.mask is None:
                self._give_back(parent)
            return
        if opened.plane is not None and beneath is not None and alpha > 0:
            for effect in layer.effects:
                run = self._blur if isinstance(effect, Blur) else self._shade
                opened.plane = run(opened.plane, effect, scope)  # type: ignore[arg-type]
            if layer.window is None:
                self._lay_on(opened, scope.clip, beneath, alpha, blend)
            else:
                self._copy_back(opened.plane, scope.view.times(layer.window[0]), layer.window[1], beneath)
        self._give_back(self.open.pop(layer))

    def abandon(self) -> None:
        """Drop the layers that were left open."""
        while self.open:
            self._give_back(self.open.popitem()[1])

    def _lay_on(self, opened: OpenLayer, clip: Box, beneath: Target, alpha: float, blend: str) -> None:
        plane, mask = opened.plane, opened.mask
        beneath.draw_into()
        if plane is not None and beneath.clip(clip):
            program = self._program("MASKED" if mask else "COPY", blend == "replace")
            quad = quad_over(mask.box if mask else _scaled(plane.box, plane.shrink))
            gains = alpha, 0.0 if blend == "add" else alpha
            self._device.set_blend("alpha" if blend == "add" else blend)
            draw_pass(self._device, program, plane, beneath, quad, gains=gains, mask=mask and mask.surface)
            self._count()

    def _copy_back(self, plane: Plane, place: Matrix, window: Box, beneath: Target) -> None:
        """Put a turned clip's box in place of what is beneath, with a soft edge."""
        if (inverse := place.inverse()) is None:
            return
        pixel_x, pixel_y = math.hypot(inverse.a, inverse.c), math.hypot(inverse.b, inverse.d)
        # A clip may be endless, which a quad cannot.
        near = plane.box[0] - 2, plane.box[1] - 2, plane.box[2] + 2, plane.box[3] + 2
        left, top, right, bottom = intersect(window, inverse.bounds(near))
        left, top, width, height = (
            left - pixel_x,
            top - pixel_y,
            right - left + 2 * pixel_x,
            bottom - top + 2 * pixel_y,
        )
        sides = place.a * width, place.b * width, place.c * height, place.d * height
        quad = place.x_of(left, top), place.y_of(left, top), *sides
        # After a quarter turn the plane's box is the clip, and its edges are as hard as an upright one's.
        is_square = abs(place.a) + abs(place.d) <= 1e-9 * (abs(place.b) + abs(place.c))
        pixels = (1e6, 1e6) if is_square else (width / pixel_x, height / pixel_y)
        beneath.draw_into()
        beneath.clip(plane.box)
        for blend, is_white in ("erase", 1.0), ("sum", 0.0):
            self._device.set_blend(blend)
            draw_pass(
                self._device, self._program("WINDOW"), plane, beneath, quad, details=(*pixels, is_white)
            )
            self._count()

    def _shade(self, plane: Plane, effect: Effect, scope: Scope) -> Plane:
        program = self._program("COPY", effect=effect.source)
        self._set_uniforms(effect, program)
        left, top, right, bottom = scope.frame
        box = whole_pixels(intersect(scope.clip, _scaled(plane.box, plane.shrink)))
        details = left, top, right - left, bottom - top, *scope.size
        return self._pass(program, plane, box, 1, details)

    def _blur(self, plane: Plane, blur: Blur, scope: Scope) -> Plane:
        sigma = SIGMAS_A_RADIUS * blur.radius * scope.pixel_ratio
        blurred = plane
        if blur.threshold is not None:
            if plane.shrink > 1:
                box = whole_pixels(intersect(scope.clip, _scaled(plane.box, plane.shrink)))
                plane = self._pass(self._program("COPY"), plane, box, 1)
            blurred = self._halved("BRIGHT", plane, (blur.threshold,), keeps_source=True)
        while sigma > _WIDEST_SIGMA * blurred.shrink and blurred.shrink < _MOST_SHRINK:
            blurred = self._halved("COPY", blurred)
        # Shrinking and enlarging blur by a quarter of a square texel.
        variance = (sigma / blurred.shrink) ** 2 - (0.25 if blurred.shrink > 1 else 0.0)
        if variance > 0.01:
            remaining = min(math.sqrt(variance), _WIDEST_SIGMA)
            for direction in (1.0, 0.0), (0.0, 1.0):
                details = *direction, remaining, math.ceil(2.5 * remaining)
                blurred = self._pass(self._program("BLUR"), blurred, blurred.box, blurred.shrink, details)
        if blur.threshold is None:
            return blurred
        plane.surface.draw_into()
        plane.surface.clip(plane.box)
        self._device.set_blend("alpha")  # With no alpha, this adds.
        quad = quad_over(plane.box)
        draw_pass(
            self._device, self._program("COPY"), blurred, plane.surface, quad, gains=(blur.strength, 0.0)
        )
        self._count()
        self.pool.give_back(blurred.surface)
        return plane

    def _halved(self, kind: str, plane: Plane, details: tuple[float, ...] = (), **options: Any) -> Plane:
        # The coarse texels are fixed to the screen, or a blur would crawl as its layer's box moved.
        left, top, right, bottom = plane.box
        box = left // 2, top // 2, -(-right // 2), -(-bottom // 2)
        return self._pass(self._program(kind), plane, box, 2 * plane.shrink, details, **options)

    def _pass(
        self,
        program: Program,
        source: Plane,
        box: Rectangle,
        shrink: int,
        details: tuple[float, ...] = (),
        keeps_source: bool = False,
    ) -> Plane:
        surface: Surface = self.pool.take(box)
        surface.draw_into()
        surface.clip(box)
        self._device.set_blend("replace")
        draw_pass(self._device, program, source, surface, quad_over(box), shrink=shrink, details=details)
        self._count()
        if not keeps_source:
            self.pool.give_back(source.surface)
        return Plane(surface, box, shrink)

    def _program(self, kind: str, replace: bool = False, effect: str = "") -> Program:
        return self._device.programs.get(Variant(0, False, 0, False, replace, effect, kind))

    def _give_back(self, opened: OpenLayer) -> None:
        for plane in filter(None, (opened.plane, opened.mask)):
            self.pool.give_back(plane.surface)
        opened.plane = opened.mask = None


def _scaled(box: Rectangle, factor: int) -> Rectangle:
    return box[0] * factor, box[1] * factor, box[2] * factor, box[3] * factor
