import struct
import zlib

import numpy as np
import pytest
from PIL import Image
from support.pixels import assert_close, noise

import glcore
from glcore.images.pixels import load_frames, load_image, premultiply, unpremultiply


def png(width, height, depth, color_type, rows, *extra):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">2I5B", width, height, depth, color_type, 0, 0, 0)
    chunks = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*parts) for parts in chunks)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (png(3, 1, 16, 0, b"\0\0\0\x80\x80\xff\xff"), [(0, 255), (128, 255), (255, 255)]),
        (png(2, 1, 16, 0, b"\0\x80\x80\x80\x81", (b"tRNS", b"\x80\x80")), [(128, 0), (128, 255)]),
        (png(2, 1, 4, 0, b"\0\x3f", (b"tRNS", b"\0\x0f")), [(51, 255), (255, 0)]),
        (png(2, 1, 16, 2, b"\0" + b"\xff" * 6 + b"\x10" * 6, (b"tRNS", b"\xff" * 6)), [(255, 0), (16, 255)]),
        (
            png(3, 1, 8, 3, b"\0\1\0\1", (b"PLTE", b"\x09" * 3 + b"\xc8" * 3), (b"tRNS", b"\x40")),
            [(200, 255), (9, 64), (200, 255)],
        ),
    ],
    ids=["grey16", "grey16 key", "grey4 key", "rgb16 key", "palette"],
)
def test_a_png_equals_its_rgba_twin(tmp_path, data, expected):
    (tmp_path / "ä b.png").write_bytes(data)
    assert load_image(tmp_path / "ä b.png")[0].tolist() == [[grey] * 3 + [alpha] for grey, alpha in expected]


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.JPG", "RGB"), ("a.jpg", "CMYK"), ("a.webp", "RGB"), ("a.gif", "RGB"), ("a.bmp", "RGB")],
)
def test_other_formats_keep_their_colour(tmp_path, name, mode):
    Image.new("RGB", (7, 5), (200, 90, 30)).convert(mode).save(tmp_path / name)
    assert_close(load_image(tmp_path / name), np.full((5, 7, 4), (200, 90, 30, 255)), 4)


def test_exif_rotation_is_applied(tmp_path):
    image, exif = noise(0, 3, 2, opaque=True), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(image).save(tmp_path / "photo.png", exif=exif)
    assert np.array_equal(load_image(tmp_path / "photo.png"), np.rot90(image, -1))


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_animations_give_frames_and_durations(tmp_path, name):
    first, *rest = [Image.new("RGB", (4, 4), (red, 0, 0)) for red in (0, 120, 240)]
    first.save(tmp_path / name, save_all=True, append_images=rest, duration=[50, 200, 30], lossless=True)
    assert [(pixels[0, 0, 0], seconds) for pixels, seconds in load_frames(tmp_path / name)] == [
        (0, 0.05),
        (120, 0.2),
        (240, 0.03),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not an image"),
        (png(64, 64, 8, 6, noise(0, 65, 64).tobytes())[:900], "cannot read"),
        (png(20_000, 2, 8, 0, b""), "limit"),
        (png(10_000, 10_000, 8, 0, b""), "limit"),
        (png(100_000, 100_000, 8, 0, b""), "limit"),
    ],
    ids=["empty", "truncated", "wide", "large", "enormous"],
)
def test_a_bad_file_is_named(tmp_path, data, message):
    (tmp_path / "bad.png").write_bytes(data)
    with pytest.raises(glcore.GlcoreError, match=message) as caught:
        glcore.Texture(tmp_path / "bad.png")
    assert "bad.png" in str(caught.value)


def test_premultiplying_round_trips_within_its_precision():
    image = noise(0, 64, 64)
    image[..., 3] |= 64
    assert_close(unpremultiply(premultiply(image).copy()), image, 2)


@pytest.mark.parametrize("rows", [400, 700, 1000])
def test_a_large_image_is_unpremultiplied_as_its_rows_are_one_by_one(rows):
    image = noise(rows, 500, rows)
    image[200:400, :, 3] = 255
    expected = np.stack([unpremultiply(row.copy()) for row in image])
    assert np.array_equal(unpremultiply(image), expected)


def test_every_colour_and_alpha_is_unpremultiplied_to_the_nearest_level():
    level, alpha = np.mgrid[:256, :256]
    stored = np.dstack([level, level // 2, level // 3, alpha])
    brightest = stored.max(axis=2, keepdims=True)
    expected = np.dstack([(stored[..., :3] * 255 + brightest // 2) // np.maximum(brightest, 1), brightest])
    assert np.array_equal(unpremultiply(stored[1:].astype(np.uint8)), expected[1:])
    assert np.array_equal(unpremultiply(stored[:1].astype(np.uint8)), expected[:1])
