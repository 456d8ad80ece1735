"""Colour profiles: pixels are brought to sRGB, so that a game shows what the artist's editor did."""

import io
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image

_ROUNDING = 2  # The sRGB profiles of different makers disagree by up to this many levels.


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """An RGB, grey or CMYK image in sRGB. With no profile, or one that does not fit, it is unchanged."""
    transform = _transform(profile, image.mode) if isinstance(profile, bytes) and profile else None
    return image if transform is None else transform.apply(image)


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> Any:
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:  # Converters often leave the original's profile in a file of another kind.
        return None
    if mode == "CMYK":
        return transform
    # What is sRGB already must keep its exact values, which palette swaps depend on.
    probe = Image.fromarray((np.mgrid[:16, :16, :16].reshape(3, 64, 64).T * 17).astype(np.uint8)).convert(
        mode
    )
    change = np.asarray(transform.apply(probe), int) - np.asarray(probe.convert("RGB"))
    return transform if abs(change).max() > _ROUNDING else None
