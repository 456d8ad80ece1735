"""The racer's art: a spring park, lit from the top left."""

from pathlib import Path

from glcore.assets import FOLDER

from . import buildings, cars, lettering, nature, specks


def paint(folder: Path = FOLDER / "racer") -> None:
    """Write every image."""
    for module in (buildings, cars, lettering, nature, specks):
        for name, image in module.images().items():
            image.save(folder / f"{name}.png", optimize=True)
