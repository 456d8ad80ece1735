"""The palette, fonts and pictures. Pictures have two texels to a pixel, to stay sharp when enlarged."""

from functools import cache, lru_cache

from glcore import Font, Texture
from glcore.assets import FOLDER

HOME = FOLDER / "ninja"
TEXEL = 0.5  # pixels

INK = "#1a1626"
PAPER = "#f6ead0"
WHITE = "#fffaf0"
MUTED = "#b9aec4"
RED = "#d8382b"
GOLD = "#f5bd45"
AQUA = "#8ff0e6"

BOLD = Font.default(bold=True)
SLANTED = Font.default(bold=True, italic=True)


@cache
def picture(name: str) -> Texture:
    """One picture."""
    return Texture(HOME / f"{name}.webp")


@cache
def frames(name: str) -> list[Texture]:
    """The square frames in a picture."""
    width, height = picture(name).size
    return picture(name).grid(width // height, 1)


# Bosses and landscapes are large and come one at a time, so only the latest of each is kept.


@lru_cache(maxsize=1)
def moods(boss: str) -> list[Texture]:
    """A boss calm, roaring and dazed."""
    return Texture(HOME / f"{boss}.webp").grid(3, 1)


@lru_cache(maxsize=1)
def landscape(name: str) -> Texture:
    """A full-screen picture."""
    return Texture(HOME / f"{name}.jpg")


def prepare(boss: str) -> None:
    """Load a mission's boss, so that its entrance does not stutter. Freeing first lowers the peak."""
    landscape.cache_clear()
    moods.cache_clear()
    moods(boss)
