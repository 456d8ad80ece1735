"""Sends an attached canvas's frames to the framebuffer of the program that hosts it."""

from typing import Any

from glcore.draw.commands import Batch, Close, Command, Open, Replay
from glcore.gpu.device import Device
from glcore.gpu.glsl import Variant
from glcore.gpu.passes import Plane, draw_pass, quad_over
from glcore.gpu.sharing import Upright
from glcore.gpu.textures import Surface
from glcore.render.picture import Part


class Hosting:
    """A frame goes straight to the framebuffer when it ends.

    Some calls need what is queued to be drawn earlier. That part waits on the canvas's own surface, since the
    program may not have drawn its scene yet, unless it is blended in a way that needs the scene.
    """

    def __init__(self, device: Device, framebuffer: Any, pixel_ratio: float) -> None:
        self._has_early_part = False
        self._device, self._framebuffer, self._pixel_ratio = device, framebuffer, pixel_ratio
        self._target: Upright | None = None

    def sizes(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The logical and device sizes that suit the viewport."""
        width, height = (max(side, 1) for side in self._framebuffer.viewport[2:])
        size = max(round(width / self._pixel_ratio), 1), max(round(height / self._pixel_ratio), 1)
        return size, (width, height)

    def choose(self, surface: Surface, commands: list[Command], is_final: bool) -> Upright | None:
        """The framebuffer, if these commands are to be drawn there rather than on the canvas's surface."""
        own = [command for command in commands if command.scope.target is None]
        if is_final or any(map(_needs_the_scene, own)):
            return self.take_over(surface)
        self._has_early_part |= bool(own)
        return None

    def take_over(self, surface: Surface) -> Upright:
        """The framebuffer, once any early part has been moved to it."""
        target, viewport = self._target, self._framebuffer.viewport
        if target is None or (target.viewport, target.size) != (viewport, surface.size):
            target = self._target = Upright(self._device, self._framebuffer.glo, viewport, surface.size)
        if self._has_early_part:
            self._has_early_part, box = False, (0, 0, *surface.size)
            target.draw_into()
            target.clip(box)
            self._device.set_blend("alpha")
            program = self._device.programs.get(Variant(0, False, 0, layer_pass="COPY"))
            draw_pass(self._device, program, Plane(surface, box), target, quad_over(box))
            self.empty(surface)
        return target

    @staticmethod
    def empty(surface: Surface) -> None:
        """Make the canvas's own surface transparent again."""
        surface.draw_into()
        surface.clip((0, 0, *surface.size))
        surface.clear((0.0, 0.0, 0.0, 0.0))


def _needs_the_scene(command: Command | Part) -> bool:
    if command.scope.layer is not None and command.scope.layer.is_apart:
        return False  # It is blended with its layer alone.
    if isinstance(command, Replay):
        return command.blend not in ("alpha", "add") or any(
            map(_needs_the_scene, command.picture._stored.commands)
        )
    if isinstance(command, (Open, Close)):
        return command.layer.window is not None or command.layer.blend not in ("alpha", "add")
    batch = command.batch if isinstance(command, Part) else command
    return isinstance(batch, Batch) and batch.blend != "alpha"
