"""What every family of drawing calls builds on: the way into the queue."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, ref

from glcore.base.blends import BLENDS, Blend, wrong_blend
from glcore.base.errors import GlcoreError
from glcore.geometry import affine
from glcore.geometry.affine import Box
from glcore.gpu.records import ADDITIVE, ROW_SHIFT, STYLED, pack_pose
from glcore.gpu.textures import Surface
from glcore.images.pixels import Pixels
from glcore.images.sources import Source, View
from glcore.images.texture import Texture
from glcore.render.calls.matrices import MatrixStack, Pose
from glcore.render.commands import Scope, Settings
from glcore.render.queue import Queue
from glcore.render.renderer import Conditions, Renderer
from glcore.text.typeface import Typeface

# Each blend's batch, and the flags that its draws carry.
_BLENDS = {name: (name, STYLED) for name in BLENDS} | {"add": ("alpha", STYLED | ADDITIVE)}


class Destination(NamedTuple):
    """Where drawing lands."""

    size: tuple[int, int]  # logical
    conditions: Conditions
    source: Source | None = None  # None is the canvas's own surface.

    @classmethod
    def within(
        cls, surface: Surface, rect: tuple[int, int, int, int], size: tuple[int, int], source: Source | None
    ) -> "Destination":
        """A rectangle of a surface, drawn to as if it were `size`."""
        x, y, width, height = rect
        view = (width / size[0], 0.0, 0.0, height / size[1], x, y)
        return cls(size, Conditions(surface, view, (x, y, x + width, y + height)), source)


class CanvasBase(MatrixStack, ABC):
    """The state that drawing calls share.

    The hot calls rely on `_state`: the current matrix's row while a plain batch (quads, from the atlas, alpha
    or additive) is open, and otherwise 0. Whatever could change either sets it to 0.
    """

    def __init__(self, renderer: Renderer, destination: Destination) -> None:
        super().__init__()
        self._renderer = renderer
        renderer.residency.holder = ref(self)
        self._destination = destination
        self._scope = Scope()
        self._recordings = 0  # open `record` blocks
        self._zoom_value = 1.0
        self._styles = renderer.glyphs.styles
        self._default_font: Typeface | None = None
        # For objects that keep pictures of themselves: an entry goes with its owner, or with the canvas.
        self._attachments: WeakKeyDictionary[object, Any] = WeakKeyDictionary()
        self._live = Queue(renderer.residency.atlas_slots)
        self._use(self._live)

    @property
    def size(self) -> tuple[int, int]:
        """The logical width and height of the canvas or, inside `target`, of the texture."""
        return self._destination.size

    @property
    def visible(self) -> Box:
        """(left, top, right, bottom) around all that can show, in the current coordinates: for culling."""
        if self._queue is not self._live:
            return affine.EVERYWHERE
        inverse = affine.invert(self.matrix)
        box = affine.intersect((0, 0, *self.size), self._scope.clip or affine.EVERYWHERE)
        return affine.bounds(inverse, box) if inverse else affine.NOWHERE

    def _use(self, queue: Queue) -> None:
        self._queue = queue
        self._quads, self._matrices, self._slots = queue.quads.pieces, queue.matrices.pieces, queue.slots
        self._queued_pose: Pose | None = None
        self._zoomed_pose: Pose | None = None
        self._interrupt()

    def _interrupt(self) -> None:
        """Make the next draw choose its batch afresh."""
        self._state = 0
        self._plain = False

    def _begin_plain(self) -> int:
        """`_begin` for a plain batch, cut short for when only the matrix has changed. Returns `_state`."""
        if self._plain:
            matrices = self._matrices
            (_, packed), x, y, angle, scale = self._queued_pose = self._pose
            self._state = state = len(matrices) << ROW_SHIFT
            matrices.append(pack_pose(packed, x, y, angle, scale))
            return state
        self._begin(False, "alpha")
        return self._state

    def _begin(self, mesh: bool, blend: Blend, source: Source | None = None) -> int:
        """Open the right batch, and return the `state` for a styled draw in it."""
        try:
            batch_blend, flags = _BLENDS[blend]
        except (KeyError, TypeError):
            raise wrong_blend(blend) from None
        settings = (mesh, batch_blend, source, self._scope)
        if settings != self._queue.settings:
            self._renderer.device.check_open()
            self._queue.open(Settings._make(settings))
        if self._pose is not self._queued_pose:
            (_, packed), x, y, angle, scale = self._queued_pose = self._pose
            self._matrices.append(pack_pose(packed, x, y, angle, scale))
        state = (len(self._matrices) - 1) << ROW_SHIFT
        self._plain = not mesh and source is None and batch_blend == "alpha"
        self._state = state if self._plain else 0
        return state | flags

    def _zoom(self) -> float:
        """Device pixels to one unit of the current coordinates."""
        if self._pose is not self._zoomed_pose:
            (base, _), _, _, _, scale = self._zoomed_pose = self._pose
            self._zoom_value = affine.magnification(base) * abs(scale) * self._destination.conditions.view[3]
        return self._zoom_value

    def _locate(self, texture: Texture) -> tuple[int, Source | None]:
        """A texture's slot and, if it is outside the atlas, its source."""
        view = self._resolve(texture)
        if view.source.owner is not None:
            self._refuse_feedback([view])
        slot, source = self._renderer.residency.locate(view)
        if self._queue.views is not None:
            self._queue.views.add(view)
            view.source.recorded = True
        if source is None:
            self._slots[view.key] = slot
        return slot, source

    def _resolve(self, texture: Texture) -> View:
        """A texture's view, painted if it was waiting to be, and fit for this canvas."""
        if not isinstance(texture, Texture):
            raise TypeError(f"{texture!r} is not a texture; load it once with glcore.Texture(...)")
        source = texture._view.source
        if source.paint is not None:
            self._paint(source)
        if source.owner is not None and source.owner is not self:
            raise GlcoreError(
                f"{texture!r} was drawn into by another canvas, and belongs to it; "
                "copy it with Texture(gfx.read(texture))"
            )
        return texture._view

    def _submit(self) -> None:
        """Send the frame so far to the GPU."""
        self._renderer.device.activate()
        self._use(self._queue)
        self._renderer.submit(self._live, self._destination.conditions)
        if not self._recordings:
            self._renderer.glyphs.trim()

    def _download(self, source: Source) -> Pixels:
        self._submit()
        return self._renderer.residency.surface(source).read()

    def _patch(self, source: Source, x: int, y: int, pixels: Pixels) -> None:
        if not self._renderer.device.closed:
            self._submit()
            self._renderer.residency.patch(source, x, y, pixels)

    def _refuse_feedback(self, views: Iterable[View]) -> None:
        target = self._destination.source
        if target is not None and self._queue is self._live and any(view.source is target for view in views):
            raise ValueError(
                "this reads the current target; a texture cannot be drawn into itself, so use two"
            )

    @abstractmethod
    def _paint(self, source: Source) -> None:
        """Run a painted texture's function."""
