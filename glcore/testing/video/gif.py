"""Writing a GIF a frame at a time.

Each frame's palette is spent on the pixels that changed, so still scenery never flickers or takes colours
from what moves.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image

from glcore.testing.compare import Pixels
from glcore.testing.video.changes import Change, changes, duration

UNCHANGED = 0
COLORS = 255
KEEP_FRAME = 1


def write_gif(path: Path, frames: Iterable[Pixels], fps: float) -> None:
    """Write the frames as a looping GIF."""
    with path.open("wb") as file:
        for index, change in enumerate(changes(frames)):
            image = _indexed(change)
            if index == 0:
                file.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
            blocks = GifImagePlugin.getdata(
                image,
                (change.x, change.y),
                duration=10 * duration(index, fps, 100),
                disposal=KEEP_FRAME,
                include_color_table=True,
                **({"transparency": UNCHANGED} if index else {}),
            )
            file.writelines(blocks)
            blocks.clear()  # The list hangs on a class, which only the cycle collector would free.
        file.write(b";")


def _indexed(change: Change) -> Image.Image:
    indices = np.full(change.changed.shape, UNCHANGED, np.uint8)
    palette: list[int] = []
    if change.changed.any():
        palette, chosen = _quantise(change.pixels[change.changed])
        indices[change.changed] = chosen + 1
    image = Image.fromarray(indices)
    image.putpalette([0, 0, 0, *palette])
    return image


def _quantise(pixels: Pixels) -> tuple[list[int], Pixels]:
    """Choose a palette for an (n, 4) array, and each pixel's place in it. Few enough colours stay exact."""
    packed, color_of, counts = np.unique(
        pixels.view(np.uint32)[:, 0], return_inverse=True, return_counts=True
    )
    colors = packed.view(np.uint8).reshape(-1, 4)[:, :3]
    if len(colors) <= COLORS:
        return colors.ravel().tolist(), color_of.astype(np.uint8)
    # By its plain count, a wide sky would take the whole palette from the small sprites in front of it.
    weights = np.sqrt(counts).astype(np.intp)
    reduced = Image.fromarray(colors.repeat(weights, axis=0)[None]).quantize(COLORS)
    chosen = np.asarray(reduced)[0, np.cumsum(weights) - 1]
    return (reduced.getpalette() or [])[: 3 * COLORS], chosen[color_of]
