import tracemalloc

import numpy as np
import pytest
from PIL import Image, ImageSequence

from glcore.video.gif import write_gif
from glcore.video.webp import write_webp


@pytest.fixture(params=[write_gif, write_webp], ids=["gif", "webp"])
def write(request):
    return request.param


def decode(path):
    frames, durations = [], []
    with Image.open(path) as image:
        assert image.info["loop"] == 0
        for frame in ImageSequence.Iterator(image):
            frames.append(np.asarray(frame.convert("RGBA")))
            durations.append(frame.info["duration"])
    return np.array(frames), durations


def opaque(pixels):
    return np.dstack([pixels, np.full(pixels.shape[:2], 255)]).astype(np.uint8)


@pytest.mark.parametrize("seed", range(12))
def test_frames_of_few_colours_come_back_exactly(write, tmp_path, seed):
    rng = np.random.default_rng(seed)
    height, width = rng.integers(1, 50, 2)
    palette = rng.integers(0, 256, (rng.choice([1, 2, 17, 255]), 3))
    indices = rng.integers(len(palette), size=(height, width))
    frames = []
    for _ in range(8):
        (top, bottom), (left, right) = (np.sort(rng.integers(side + 1, size=2)) for side in (height, width))
        indices[top:bottom, left:right] = rng.integers(len(palette), size=(bottom - top, right - left))
        frames.append(opaque(palette[indices]))
    write(tmp_path / "out", frames, 30)
    assert np.array_equal(decode(tmp_path / "out")[0], frames)


@pytest.mark.parametrize("fps", [7, 24, 30, 49, 50])
def test_delays_never_drift_or_drop_under_two_hundredths(write, tmp_path, fps):
    write(tmp_path / "out", [opaque(np.full((2, 2, 3), i // 3)) for i in range(100)], fps)
    durations = decode(tmp_path / "out")[1]
    assert np.abs(np.cumsum(durations) - np.arange(1, 101) * 1000 / fps).max() <= 5
    assert min(durations) >= 20


def test_small_sprite_keeps_its_colour_on_a_rich_sky(write, tmp_path):
    y, x = np.mgrid[:120, :160]
    frame = opaque(np.dstack([x, y, np.full_like(x, 150)]))
    moved = frame.copy()
    moved[50:54, 50:54, :3] = (0, 255, 0)
    write(tmp_path / "out", [moved, frame], 30)
    decoded = decode(tmp_path / "out")[0]
    assert np.abs(decoded.astype(int) - [moved, frame]).max() <= 12
    assert np.array_equal(decoded[0, :50], decoded[1, :50])


def test_gradient_has_no_bands_beside_a_colourful_sprite(write, tmp_path):
    frame = opaque(np.linspace((20, 20, 60), (200, 90, 130), 200)[:, None].repeat(300, axis=1))
    frame[:30, :30, :3] = np.random.default_rng(0).integers(0, 256, (30, 30, 3))
    write(tmp_path / "out", [frame, frame], 30)
    assert np.abs(decode(tmp_path / "out")[0][0].astype(int) - frame)[:, 30:, :3].mean() < 1


@pytest.mark.parametrize("side", [60, 300])
def test_flat_colour_stays_exact_amid_noise(write, tmp_path, side):
    frame = opaque(np.random.default_rng(0).integers(0, 256, (side, side, 3)))
    frame[:20, :20] = 255
    write(tmp_path / "out", [frame, frame], 30)
    error = np.abs(decode(tmp_path / "out")[0][0].astype(int) - frame)
    assert error[:20, :20].max() == 0
    assert error.mean() < 16


def test_memory_does_not_grow_with_length(write, tmp_path):
    rng = np.random.default_rng(0)

    def peak(count):
        tracemalloc.start()
        write(tmp_path / "out", (opaque(rng.integers(0, 6, (96, 96, 3))) for _ in range(count)), 30)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(2)
    assert peak(100) < 1.5 * peak(10)
