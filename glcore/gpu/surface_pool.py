"""Surfaces that are needed only for a moment."""

from glcore.geometry.affine import Rectangle
from glcore.gpu.device import Device
from glcore.gpu.textures import Surface

_STEP = 32  # Sizes are rounded up to this, so that something that moves or turns keeps its surface.
_MOST_SPARE = 24
_KEPT_SUBMISSIONS = 120


class SurfacePool:
    """Lends surfaces, and frees those that have lain idle."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._spare: dict[Surface, int] = {}  # each with the time of its return, oldest first
        self._time = 0

    def take(self, box: Rectangle, exact: bool = False) -> Surface:
        """A surface that shows a box, and at most about as much again. What it holds is left over."""
        width, height = size = box[2] - box[0], box[3] - box[1]
        if not exact:
            limit = self._device.driver.max_texture_size
            size = min(width + -width % _STEP, limit), min(height + -height % _STEP, limit)
        for surface in self._spare:
            across, down = surface.size
            if surface.size == size or (
                not exact and across >= width and down >= height and across * down <= 2 * size[0] * size[1]
            ):
                del self._spare[surface]
                break
        else:
            surface = Surface(self._device, size)
        surface.move_to(box[0], box[1])
        return surface

    def give_back(self, surface: Surface) -> None:
        """End a loan."""
        self._spare[surface] = self._time
        if len(self._spare) > _MOST_SPARE:
            self._free_oldest()

    def age(self) -> None:
        """Count one submission."""
        self._time += 1
        while self._spare and next(iter(self._spare.values())) < self._time - _KEPT_SUBMISSIONS:
            self._free_oldest()

    def _free_oldest(self) -> None:
        surface = next(iter(self._spare))
        del self._spare[surface]
        surface.release()
