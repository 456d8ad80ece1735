"""The full-screen picture behind every scene."""

from concurrent.futures import Future

from glcore import Canvas, Texture

from .art import DECODER, Pixels, decode, write_in_bands


class Backdrop:
    """One texture that holds each landscape in turn. A texture apiece would leave 25 MB of gaps in memory."""

    def __init__(self) -> None:
        self._texture: Texture | None = None
        self._canvas: Canvas | None = None
        self._shown = ""
        self._coming: dict[str, Future[Pixels]] = {}

    def prepare(self, name: str) -> None:
        """Begin to decode the next landscape, as during a fade."""
        if name != self._shown and name not in self._coming:
            self._coming = {name: DECODER.submit(decode, f"{name}.jpg")}

    def texture(self, gfx: Canvas, name: str) -> Texture:
        """The texture, with this landscape in it."""
        if gfx is not self._canvas:
            self._canvas, self._texture, self._shown = gfx, None, ""
        if self._texture is None or name != self._shown:
            self.prepare(name)
            pixels = self._coming.pop(name).result()
            if self._texture is None:
                self._texture = Texture.blank(pixels.shape[1], pixels.shape[0])
                with gfx.target(self._texture):  # A target keeps no second copy outside the GPU.
                    gfx.clear()
            write_in_bands(self._texture, pixels)
            self._shown = name
        return self._texture
