"""The racer's art: a spring park, lit from the top left."""

from glcore.assets import FOLDER

from . import buildings, cars, lettering, nature, specks


def paint() -> None:
    """Write every image in assets/racer."""
    for module in (buildings, cars, lettering, nature, specks):
        for name, image in module.images().items():
            image.save(FOLDER / "racer" / f"{name}.png", optimize=True)
