"""Small images to draw, and ways to check what was drawn."""

import numpy as np

import glcore


def solid(color, width=4, height=4, **options):
    return glcore.Texture(np.full((height, width, len(color)), color, np.uint8), **options)


def noise(seed, width, height, opaque=False):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    if opaque:
        pixels[..., 3] = 255
    return pixels


def assert_close(actual, expected, tolerance=1):
    error = np.abs(np.asarray(actual, float) - np.asarray(expected, float))
    worst = tuple(map(int, np.unravel_index(error.argmax(), error.shape)))
    assert error.max() <= tolerance, f"off by {error.max():.1f} at {worst}"


def assert_pixel(gfx, x, y, expected, tolerance=1):
    assert_close(gfx.read()[y, x], expected, tolerance)


def ink_box(frame, threshold=0):
    """Left, top, right and bottom of whatever is not black."""
    rows, columns = np.nonzero(frame[..., :3].max(axis=2) > threshold)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def coverage(inside, size=64, fine=8):
    """The share of each pixel, from 0 to 255, for which inside(x, y) holds."""
    y, x = (np.mgrid[: size * fine, : size * fine] + 0.5) / fine
    return 255 * inside(x, y).reshape(size, fine, size, fine).mean(axis=(1, 3))


def render(gfx, draw, background="black"):
    gfx.clear(background)
    with gfx.push():
        draw()
    return gfx.read()
