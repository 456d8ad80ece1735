"""Writing a GIF a frame at a time.

Each frame's palette is spent on the pixels that changed, so still scenery never flickers or takes colours
from what moves.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from glcore.images.pixels import Pixels
from glcore.video.changes import Change, changes, duration

UNCHANGED = 0
COLORS = 255
EXACT_COLORS = 24
MOST_FOR_MEDIAN_CUT = 65_536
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
    palette, chosen = _approximate(colors, counts)
    # The last entries go to the colours that came off worst, or a flat white would flicker with its palette.
    errors = counts * np.square(palette[chosen] - colors).sum(axis=1)
    worst = np.argpartition(errors, -EXACT_COLORS)[-EXACT_COLORS:]
    chosen[worst] = len(palette) + np.arange(EXACT_COLORS)
    return np.vstack([palette, colors[worst]]).ravel().tolist(), chosen[color_of]


def _approximate(colors: Pixels, counts: NDArray[np.intp]) -> tuple[NDArray[np.intp], Pixels]:
    # By its plain count, a wide sky would take the whole palette from the small sprites in front of it.
    weights = np.sqrt(counts).astype(np.intp)
    sample = Image.fromarray(colors.repeat(weights, axis=0)[None])
    # The octree leaves bands in gradients, but median cut takes seconds over a frame of noise.
    method = Image.Quantize.MEDIANCUT if len(colors) < MOST_FOR_MEDIAN_CUT else Image.Quantize.FASTOCTREE
    reduced = sample.quantize(COLORS - EXACT_COLORS, method, kmeans=1 + sample.width // 20)
    palette = np.reshape(reduced.getpalette() or [], (-1, 3))[: COLORS - EXACT_COLORS]
    return palette, np.asarray(reduced)[0, np.cumsum(weights) - 1]
