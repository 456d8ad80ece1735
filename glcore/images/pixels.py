"""Image files, Pillow images and arrays, as straight-alpha RGBA arrays."""

import io
import os
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageSequence, UnidentifiedImageError

from glcore.base.errors import GlcoreError
from glcore.base.files import replacing
from glcore.base.threads import share_out
from glcore.images.foreign import refuse_if_foreign
from glcore.images.profiles import to_srgb

Pixels: TypeAlias = NDArray[np.uint8]
ImageLike: TypeAlias = str | os.PathLike[str] | Image.Image | NDArray[Any]

MAX_SIDE = 16_384
MAX_PIXELS = 8192 * 8192
MAX_ANIMATION_PIXELS = 4 * MAX_PIXELS
_LIMIT = f"the limit is {MAX_SIDE} a side and {MAX_PIXELS:,} pixels in all"
# Browsers show frames that ask for 10 ms or less for a tenth of a second, and artists time to that.
_UNTIMED_FRAME_MS = 100
# Older Pillows stretch 2- and 4-bit grey PNG samples to 8 bits, but not their transparent value.
_KEY_STRETCH = {"L;2": 85, "L;4": 17}
_OPAQUE = 0xFF000000
_CACHED_PIXELS = 98_304  # Working on this many at a time stays within the processor's cache.
_EXIF_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def check_size(width: int, height: int, error: type[Exception] = ValueError, name: str = "the image") -> None:
    """Refuse an empty or enormous image before any memory is spent on it."""
    if width < 1 or height < 1:
        raise error(f"{name} is {width} x {height}; it needs at least one pixel each way")
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise error(f"{name} is {width} x {height}; {_LIMIT}, so shrink or split it")


def to_rgba(source: ImageLike, is_data: bool = False) -> Pixels:
    """A path, Pillow image or uint8 array as (height, width, 4) pixels. May share the array's memory.

    Numbers that are data rather than colours take no notice of a colour profile.
    """
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, Image.Image):
        check_size(*source.size)
        with _decoding("the image"):
            return _from_image(source, is_data=is_data)
    if isinstance(source, str | os.PathLike):
        with _opened(source) as image:
            return _from_image(image, is_data=is_data)
    raise TypeError(f"an image is a path, a Pillow image or a uint8 array, not {type(source).__name__}")


def load_image(path: str | os.PathLike[str], clear: tuple[int, ...] | None = None) -> Pixels:
    """The picture in a file, the right way up and in sRGB. An animation gives its first frame.

    Pixels that are stored with the red, green and blue of `clear` become transparent.
    """
    with _opened(path) as image:
        return _from_image(image, clear)


def load_frames(path: str | os.PathLike[str]) -> list[tuple[Pixels, float]]:
    """Each frame of a GIF, APNG or WebP file, with its duration in seconds."""
    frames: list[tuple[Pixels, float]] = []
    with _opened(path) as image:
        if getattr(image, "n_frames", 1) * image.width * image.height > MAX_ANIMATION_PIXELS:
            raise GlcoreError(
                f"{path} holds over {MAX_ANIMATION_PIXELS:,} pixels; use fewer or smaller frames"
            )
        has_poster = bool(image.info.get("default_image"))
        for frame in ImageSequence.Iterator(image):
            pixels = _from_image(frame)  # A WebP frame's duration is right only once it is loaded.
            milliseconds = frame.info.get("duration", 0)
            frames.append((pixels, (milliseconds if milliseconds > 10 else _UNTIMED_FRAME_MS) / 1000))
    return frames[has_poster:]


def premultiply(pixels: Pixels) -> Pixels:
    """A copy with each colour scaled by its alpha."""
    if _is_opaque(pixels):
        return pixels.copy()
    return np.array(Image.fromarray(pixels).convert("RGBa"))


def unpremultiply(pixels: Pixels) -> Pixels:
    """Straight alpha, in place. Added light can outshine its alpha, which is raised to keep it."""
    words = pixels.view("<u4").reshape(-1)
    parts = (words[first : first + _CACHED_PIXELS] for first in range(0, len(words), _CACHED_PIXELS))
    if translucent := [part for part in parts if not _is_opaque(part)]:
        share_out(_unpremultiply_parts, translucent)
    return pixels


def _unpremultiply_parts(parts: list[NDArray[Any]]) -> None:
    planes, levels = np.empty((4, len(parts[0])), np.uint8), np.empty((4, len(parts[0])), np.float32)
    for part in parts:
        _unpremultiply_words(part, planes[:, : len(part)], levels[:, : len(part)])


def _unpremultiply_words(words: NDArray[Any], planes: Pixels, levels: NDArray[np.float32]) -> None:
    """Planes, and a multiply in place of each division, let NumPy use vector instructions."""
    pairs = np.empty((2, 2 * len(words)), np.uint8)
    _unzip(words, pairs[0], pairs[1])
    _unzip(pairs, planes[:2], planes[2:])
    alpha = planes[3]
    for channel in planes[:3]:
        np.maximum(alpha, channel, out=alpha)
    words[:] = alpha ^ 0x4B  # This cancels the exponent that the red brings with it, below.
    alpha |= (alpha == 0).view(np.uint8)
    levels[:] = planes
    levels[:3] *= np.divide(np.float32(255.0001), levels[3], out=levels[3])  # The excess rounds ties up.
    # Adding 2 ** 23 leaves the rounded level in a float's lowest byte, under an exponent of 0x4B.
    levels[:3] += np.float32(2**23)
    for channel in levels.view(np.uint32)[2::-1]:
        words <<= 8
        words ^= channel


def _unzip(mixed: NDArray[Any], evens: Pixels, odds: Pixels) -> None:
    """Deal an array's bytes into two, and spoil it. Copying with a stride takes nearly twice as long."""
    halves = mixed.view("<u2")
    evens[:] = halves
    halves >>= 8
    odds[:] = halves


def over_black(pixels: Pixels) -> Pixels:
    """Premultiplied pixels made opaque, in place, as a window shows them."""
    words = pixels.view("<u4")
    words |= _OPAQUE
    return pixels


def save_image(pixels: Pixels, path: str | os.PathLike[str]) -> None:
    """Write RGBA pixels in the format that the file's ending names."""
    suffix = Path(path).suffix.lower()
    image = Image.fromarray(pixels)
    if suffix in {".jpg", ".jpeg"}:
        image = Image.fromarray(premultiply(pixels)[..., :3])
    try:
        with replacing(Path(path)) as draft:
            image.save(draft)
    except (KeyError, ValueError):
        raise ValueError(f"cannot save {path}: {suffix!r} is not an image format; end it in .png") from None


def png_bytes(pixels: Pixels) -> bytes:
    """RGBA pixels as a PNG file."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


def _is_opaque(pixels: NDArray[Any]) -> bool:
    words = pixels.view("<u4")
    return bool(words.item(0) >= _OPAQUE and words.item(words.argmin()) >= _OPAQUE)


@contextmanager
def _decoding(name: object) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            yield
    except Image.DecompressionBombError:
        raise GlcoreError(f"{name} is too large; {_LIMIT}, so shrink or split it") from None
    except FileNotFoundError:
        raise FileNotFoundError(f"there is no image at {name}; check the path and the folder") from None
    except (IsADirectoryError, PermissionError) as error:
        raise GlcoreError(
            f"cannot open {name}: {error.strerror}; give the path of a readable image"
        ) from None
    except UnidentifiedImageError:
        refuse_if_foreign(str(name))
        raise GlcoreError(f"{name} is damaged or not an image; save it as PNG, JPEG, WebP or GIF") from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        raise GlcoreError(f"cannot read {name}: {error}; save the image again") from None


@contextmanager
def _opened(path: str | os.PathLike[str]) -> Iterator[Image.Image]:
    with _decoding(path), Image.open(path) as image:
        check_size(*image.size, GlcoreError, str(path))
        yield image


def _from_array(array: NDArray[Any]) -> Pixels:
    if array.dtype != np.uint8:
        raise TypeError(
            f"pixels are {array.dtype}; they must be uint8 from 0 to 255, so use .astype('uint8')"
        )
    if array.ndim != 2 and array.shape[2:] not in {(2,), (3,), (4,)}:
        raise ValueError(f"pixels have shape {array.shape}; use (height, width) or (height, width, 3 or 4)")
    check_size(array.shape[1], array.shape[0])
    if array.shape[2:] == (4,):
        return np.ascontiguousarray(array)
    return np.asarray(Image.fromarray(array).convert("RGBA"))


def _from_image(image: Image.Image, clear: tuple[int, ...] | None = None, is_data: bool = False) -> Pixels:
    tiles = getattr(image, "tile", None)
    stored_as = str(tiles[0][3]) if tiles else image.mode
    image.load()
    # Pillow's exif_transpose also rewrites the other tags, and fails on the odd ones that cameras leave.
    turn = _EXIF_TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if turn is not None:
        image = image.transpose(turn)
    elif "transparency" in image.info:
        image = image.copy()  # The key may be rewritten below, and the image may be the caller's.
    key, profile = image.info.get("transparency"), None if is_data else image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white.
        deep = np.asarray(image)
        grey = np.rint(deep.clip(0, 65_535) / 257)
        image = Image.fromarray(np.dstack([grey, (deep != key) * 255]).astype(np.uint8))
    elif image.mode == "CMYK":
        image, profile = to_srgb(image, profile), None
    elif key is not None and stored_as in _KEY_STRETCH and key * _KEY_STRETCH[stored_as] < 256:
        image.info["transparency"] = key * _KEY_STRETCH[stored_as]
    elif key is not None and stored_as == "RGB;16B":
        image.info["transparency"] = tuple(channel >> 8 for channel in key)
    stored = image.convert("RGBA")
    pixels = np.asarray(stored)
    if profile or clear:
        is_grey = Image.getmodebase(image.mode) == "L"
        shown = np.array(to_srgb(stored.convert("L" if is_grey else "RGB"), profile).convert("RGBA"))
        shown[..., 3] = pixels[..., 3]
        if clear:
            shown[(pixels[..., :3] == clear).all(axis=2)] = 0
        return shown
    return pixels
