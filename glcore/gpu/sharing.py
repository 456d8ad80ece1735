"""One GL context, two users: someone else's calls in glcore's frame, or glcore's in their program."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import moderngl

from glcore.geometry.affine import Rectangle
from glcore.gpu.context import Context
from glcore.gpu.device import Device, close_abandoned
from glcore.gpu.state import DEPTH_BUFFER_BIT, SCISSOR_TEST, Functions, SavedState, unbind_all
from glcore.gpu.textures import Target


class Upright(Target):
    """Part of someone else's framebuffer, whose first row is the bottom one, as is usual in GL."""

    is_flipped = True

    def __init__(self, device: Device, name: int, viewport: Rectangle, size: tuple[int, int]) -> None:
        super().__init__(device, size, device.gl.detect_framebuffer(name))
        self._framebuffer.viewport = self.viewport = viewport

    def corners(self, box: Rectangle) -> Rectangle:
        """Where in the framebuffer a box's top left and bottom right corners are."""
        (x, y, width, height), box = self.viewport, super().corners(box)
        across, down = width / self.size[0], height / self.size[1]
        left, right = x + round(box[0] * across), x + round(box[2] * across)
        return left, y + height - round(box[1] * down), right, y + height - round(box[3] * down)


class Guest:
    """A moderngl context for `gfx.raw`, with a screen and GL state of its own."""

    def __init__(self, device: Device) -> None:
        device.keep_context()
        self._device, self._gl = device, device.context.functions
        self.ctx = device.own(device.context.wrap())
        self.has_turn = False
        self._parts: list[Any] = []
        self._target: Upright | None = None
        unbind_all(self._gl)
        self._state = SavedState(self._gl)
        device.reclaim()

    @contextmanager
    def turn(self, target: Target | None, box: Rectangle, frame: Rectangle) -> Iterator[None]:
        """Let the guest draw on a screen that shows `frame`. A box of it is copied from `target` and back."""
        size = frame[2] - frame[0], frame[3] - frame[1]
        screen = self._screen(size)
        screen.move_to(*frame[:2])
        if target is not None:
            screen.copy_from(target, box)
        self._state.restore()
        framebuffer = self._parts[0]
        framebuffer.viewport, framebuffer.scissor = (0, 0, *size), None
        framebuffer.use()
        self._gl.Disable(SCISSOR_TEST)
        self._gl.Clear(DEPTH_BUFFER_BIT)
        self.has_turn = True
        try:
            yield
        finally:
            self.has_turn = False
            self._state = SavedState(self._gl)
            self._device.reclaim()
            if target is not None:
                target.copy_from(screen, box)

    def _screen(self, size: tuple[int, int]) -> Upright:
        if self._target is None or self._target.size != size:
            self._device.context.idle.use()
            old, ctx, own = self._parts, self.ctx, self._device.own
            attachments = own(ctx.texture(size, 4)), own(ctx.depth_renderbuffer(size))
            self._parts = [own(ctx.framebuffer(*attachments)), *attachments]
            vars(ctx)["_screen"] = self._parts[0]
            self._parts[0].use()
            for part in old:
                self._device.free(part)
            self._device.reclaim()
            self._target = Upright(self._device, self._parts[0].glo, (0, 0, *size), size)
        return self._target


class Host:
    """The binding of a program's own context, which it keeps current. Each use restores its state."""

    def __init__(self, ctx: Any) -> None:
        if not isinstance(ctx, moderngl.Context):
            raise TypeError(f"{ctx!r} is not a moderngl context; pass what moderngl.create_context() returns")
        self.es = str(ctx.info["GL_VERSION"]).startswith("OpenGL ES")
        self._native = getattr(ctx.mglo, "_context")  # noqa: B009
        self._gl = Functions(self)

    def bind(self) -> None:
        """Note the program's state."""
        self._state = SavedState(self._gl)

    def unbind(self) -> None:
        """Put it back."""
        self._state.restore()

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""
        return int(self._native.load_opengl_function(name) or 0)

    def close(self) -> None:
        """The context is the program's, and stays."""


def open_hosted(ctx: Any, framebuffer: Any) -> tuple[Device, Any]:
    """A device in a program's context, and the framebuffer to draw on."""
    host = Host(ctx)
    framebuffer = framebuffer if framebuffer is not None else ctx.screen or ctx.fbo
    if not isinstance(framebuffer, moderngl.Framebuffer):
        raise TypeError(
            f"framebuffer is {framebuffer!r}; a context with no screen needs a moderngl Framebuffer"
        )
    close_abandoned()
    device = Device(Context(host))
    device.context.on_entry = device.reclaim
    return device, framebuffer
