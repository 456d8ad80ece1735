"""Paints the ninja game's woodblock prints, at two texels to a pixel."""

from pathlib import Path

from glcore.assets import FOLDER

from . import bosses, hero, lettering, props, views, yokai


def paint(folder: Path = FOLDER / "ninja") -> None:
    """Write every image."""
    folder.mkdir(exist_ok=True)
    for part in (bosses, hero, lettering, props, yokai):
        for name, image in part.images().items():
            image.save(folder / f"{name}.webp", quality=88, method=4)
    # JPEG takes a fraction of WebP's time and memory to load, which matters at this size.
    for name, image in views.images().items():
        image.save(folder / f"{name}.jpg", quality=86, optimize=True)
