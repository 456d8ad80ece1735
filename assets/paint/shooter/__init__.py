"""Paints the shooter's pixel art, which the game shows at twice this size."""

from pathlib import Path

from glcore.assets import FOLDER

from . import creatures, fire, lettering, ship, space


def paint(folder: Path = FOLDER / "shooter") -> None:
    """Write every image."""
    folder.mkdir(exist_ok=True)
    for part in (creatures, fire, lettering, ship, space):
        for name, image in part.images().items():
            image.save(folder / f"{name}.png", optimize=True)
