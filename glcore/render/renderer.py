"""Joins a canvas's draw list to the GPU, and owns what the canvas has there."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from weakref import proxy, ref

from glcore.base.errors import GlcoreError
from glcore.draw.commands import Scope
from glcore.draw.draw_list import DrawList
from glcore.draw.labels import Typesetter
from glcore.draw.sorting import Sorter
from glcore.gpu.device import Device
from glcore.gpu.geometry import Geometry
from glcore.gpu.sharing import Guest
from glcore.gpu.textures import Surface, Table
from glcore.images.pixels import Pixels
from glcore.images.sources import Source, Uploader, View
from glcore.images.texture import Texture, check_texture
from glcore.render.executor import Executor
from glcore.render.hosting import Hosting
from glcore.render.picture import Picture, Stored
from glcore.render.residency import Residency
from glcore.render.stats import Stats

if TYPE_CHECKING:
    from glcore.render.layers import Block


class Renderer(Uploader):
    """`frame` is the list that goes to the GPU. `paint` runs a painted texture's function."""

    def __init__(
        self,
        device: Device,
        size: tuple[int, int],
        pixel_size: tuple[int, int],
        paint: Callable[[Source], None],
    ) -> None:
        try:
            with device.open():
                self.residency = Residency(device, self)
                self.executor = Executor(device, self.residency, Surface(device, pixel_size))
        except Exception:
            device.close()
            raise
        self.device = device
        # A cycle would keep a closed canvas's memory until the collector ran.
        self.frame = DrawList(proxy(self), Scope.over((0, 0, *pixel_size), size, None))
        self.typesetter = Typesetter()
        self.blocks: list[Block] = []
        self.spare_sorters: list[Sorter] = []
        self.guest: Guest | None = None
        self.hosting: Hosting | None = None
        self._paint = paint
        self._pictures: dict[ref[Picture], list[Geometry | Table]] = {}
        self._dead_pictures: list[ref[Picture]] = []

    def draw_on(self, framebuffer: Any, pixel_ratio: float) -> None:
        """Send frames to another program's framebuffer."""
        self.hosting = Hosting(self.device, framebuffer, pixel_ratio)
        self.resize(*self.hosting.sizes())

    def locate(self, view: View, glyph: bool) -> tuple[int, Source | None]:
        """A view's slot and, if it is outside the atlas, the source whose texture must be bound."""
        if view.source.is_data:
            raise ValueError(
                "a texture made with data=True is not a picture; pass it to a shader as a uniform"
            )
        return self.residency.locate(view, glyph)

    def resolve(self, texture: Texture) -> View:
        """A texture's view, painted if it was waiting to be, and fit for this canvas."""
        source = check_texture(texture).cutout.view.source
        if source.paint is not None:
            self._paint(source)
        if source.owner is not None and source.owner is not self:
            raise GlcoreError(
                f"{texture!r} was drawn into by another canvas, and belongs to it; "
                "copy it with Texture(gfx.read(texture))"
            )
        return texture.cutout.view

    def submit(self, is_final: bool = False) -> None:
        """Draw what is queued, but for what waits to be sorted, and free what nothing needs any more."""
        with self.device.open():
            self._submit(is_final)

    def end_frame(self, wait: bool = False) -> Stats:
        """Submit, and return the work done since the last call. Waiting for the GPU is left to any host."""
        device = self.device
        with device.open():
            self._submit(is_final=True)
            self.typesetter.end_frame(False)
            if not self.blocks:
                self.executor.compositor.abandon()
            device.end_frame(wait and self.hosting is None)
            if self.hosting is not None and self.hosting.sizes()[1] != self.executor.surface.size:
                self.resize(*self.hosting.sizes())
        uploaded_bytes, device.uploaded_bytes = device.uploaded_bytes, 0
        return self.executor.tally.take(uploaded_bytes)

    def store(self, recording: DrawList, picture: Picture) -> None:
        """Move a recording into buffers of its own, which last as long as `picture`."""
        with self.device.open():
            picture._stored = Stored(self.device, recording)
        self._pictures[ref(picture, self._dead_pictures.append)] = picture._stored.gl_parts

    def resize(self, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        """Change the logical and device sizes."""
        with self.device.open():
            self.submit()
            old = self.executor.surface
            if pixel_size != old.size:
                self.executor.surface = Surface(self.device, pixel_size)
                old.release()
        self.frame.set_scope(Scope.over((0, 0, *pixel_size), size, None))

    def download(self, source: Source) -> Pixels:
        """The pixels of a source that has been drawn into."""
        with self.device.open():
            self.submit()
            return self.residency.surface(source).read()

    def read(self) -> Pixels:
        """The canvas's premultiplied pixels."""
        with self.device.open():
            self._submit(is_final=True)
            self.typesetter.end_frame(True)
            surface = self.executor.surface
            if self.hosting is None:
                return surface.read()
            surface.copy_from(self.hosting.take_over(surface), (0, 0, *surface.size))
            pixels = surface.read()
            self.hosting.empty(surface)
            return pixels

    def patch(self, source: Source, x: int, y: int, pixels: Pixels) -> None:
        """Draw what is queued, and then change a rectangle of a source's copy on the GPU."""
        if not self.device.closed:
            with self.device.open():
                self.submit()
                self.residency.patch(source, x, y, pixels)

    def close(self) -> None:
        """Free all that the canvas has on the GPU."""
        self.blocks.clear()
        self.frame.divert(None)
        self.frame.reset()
        self.frame.is_closed = True
        self.device.close()

    def _submit(self, is_final: bool) -> None:
        frame, sorter, executor, hosting = self.frame, self.frame.sorter, self.executor, self.hosting
        if self.guest is not None and self.guest.has_turn:
            raise GlcoreError("this call needs glcore's GL state; make it before or after the raw() block")
        frame.divert(None)
        try:
            if hosting is not None:
                executor.stand_in = hosting.choose(executor.surface, frame.commands, is_final)
            if frame.commands:
                executor.run(frame)
        finally:
            frame.reset()
            frame.divert(sorter)
        if frame.holds:
            return
        while self._dead_pictures:
            for part in self._pictures.pop(self._dead_pictures.pop()):
                part.release()
        self.typesetter.submitted()
        self.residency.collect()
