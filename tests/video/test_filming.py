import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image, ImageSequence

import glcore
from glcore.audio import SAMPLE_RATE

imageio_ffmpeg = pytest.importorskip("imageio_ffmpeg")

SKY = (200, 60, 30)


class Counter(glcore.Game):
    """Shows its step count as the width of a bar, and beeps from step 30."""

    size = (96, 32)
    background = SKY

    def __init__(self, size=(96, 32), quit_at=None, crash_at=None):
        self.size, self.quit_at, self.crash_at = size, quit_at, crash_at
        self.count = 0

    def update(self, dt):
        if self.count == 30:
            self.audio.play(glcore.Song("o4 a1"))
        self.count += 1
        if self.count == self.quit_at:
            self.quit()
        if self.count == self.crash_at:
            raise BrokenPipeError("the game's own fault")

    def draw(self, gfx):
        gfx.rect(0, 0, self.count, 8, "white")


def film(path, seconds, game=Counter, **options):
    with glcore.simulate(game) as sim:
        sim.record(path, seconds, **options)
        return sim.steps


def bar_width(frame):
    return int((frame[2, :, 1] > 160).sum())


def animation(path):
    with Image.open(path) as image:
        pairs = [(np.asarray(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(image)]
    return [frame for frame, _ in pairs], sum(duration for _, duration in pairs)


def onset_seconds(samples):
    return np.argmax(np.abs(samples) > 500) / SAMPLE_RATE


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "new folder/É.GIF"])
def test_animation_runs_at_the_games_speed(tmp_path, name):
    assert film(tmp_path / name, 1) == 60
    frames, milliseconds = animation(tmp_path / name)
    assert [bar_width(frame) for frame in frames] == list(range(1, 61, 2))
    assert milliseconds == 1000
    assert tuple(frames[-1][20, 20]) == SKY


def test_skip_and_frame_rate_choose_the_steps(tmp_path):
    film(tmp_path / "a.gif", 0.2, fps=25, skip=0.5)
    frames, milliseconds = animation(tmp_path / "a.gif")
    assert [bar_width(frame) for frame in frames] == [31 + round(i * 60 / 25) for i in range(5)]
    assert milliseconds == 200


@pytest.mark.parametrize(("scale", "size", "bar"), [(0.5, (16, 48), 20), (3, (96, 288), 120)])
def test_scale_resizes_the_frames(tmp_path, scale, size, bar):
    film(tmp_path / "a.webp", 1 / 60, scale=scale, skip=39 / 60)
    with Image.open(tmp_path / "a.webp") as image:
        frame = np.asarray(image)
    assert (frame.shape[:2], bar_width(frame)) == (size, bar)


def test_game_that_changes_shape_is_letterboxed(tmp_path):
    class Shrinking(Counter):
        def update(self, dt):
            self.size = (32, 32) if self.time > 0.02 else self.size

    film(tmp_path / "a.webp", 0.1, Shrinking)
    last = animation(tmp_path / "a.webp")[0][-1]
    assert last[20].tolist() == [[0, 0, 0]] * 32 + [list(SKY)] * 32 + [[0, 0, 0]] * 32


def test_recording_ends_when_the_game_quits(tmp_path):
    film(tmp_path / "a.gif", 5, Counter(quit_at=30))
    assert animation(tmp_path / "a.gif")[1] == 500
    with pytest.raises(glcore.GlcoreError, match="quit after 30 steps"):
        film(tmp_path / "a.gif", 5, Counter(quit_at=30), skip=1)


@pytest.mark.parametrize("size", [(100, 36), (97, 33)])
def test_mp4_has_the_exact_size_speed_colour_and_sound(tmp_path, monkeypatch, size):
    monkeypatch.chdir(tmp_path)
    film("-i %d;x.mp4", 1, Counter(size))
    (path,) = tmp_path.iterdir()
    meta, *raw = imageio_ffmpeg.read_frames(str(path))
    assert (meta["size"], meta["fps"]) == (size, 60)
    frames = [np.frombuffer(frame, np.uint8).reshape(*size[::-1], 3) for frame in raw]
    assert np.allclose([bar_width(frame) for frame in frames], range(1, 61), atol=1)
    assert np.allclose(frames[0][24, 80], SKY, atol=4)
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", path, "-f", "s16le", "-ac", "1", "-"]
    samples = np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "<i2")
    assert onset_seconds(samples) == pytest.approx(0.5, abs=0.01)


def test_wav_is_sixteen_bit_and_draws_nothing(tmp_path):
    class Unseen(Counter):
        def draw(self, gfx):
            raise AssertionError("a WAV needs no frames")

    film(tmp_path / "a.wav", 1, Unseen, skip=0.25)
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.getparams()[:4] == (2, 2, SAMPLE_RATE, SAMPLE_RATE)
        left = np.frombuffer(file.readframes(SAMPLE_RATE), "<i2")[::2]
    assert onset_seconds(left) == pytest.approx(0.25, abs=0.005)
    assert np.argmax(np.abs(np.fft.rfft(left))) == pytest.approx(440, abs=1)


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.mp4", "a.wav"])
def test_crash_leaves_the_old_file_and_nothing_else(tmp_path, name):
    (tmp_path / name).write_text("precious")
    with pytest.raises(BrokenPipeError, match="own fault"):
        film(tmp_path / name, 1, Counter(crash_at=9))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_failing_ffmpeg_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", sys.executable)
    with pytest.raises(glcore.GlcoreError, match="ffmpeg could not write"):
        film(tmp_path / "a.mp4", 1)
    assert list(tmp_path.iterdir()) == []


def test_mp4_without_the_extra_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(glcore.GlcoreError, match="pip install imageio-ffmpeg"):
        film(tmp_path / "a.mp4", 1)


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("a.avi", {}, ValueError, r"\.gif, \.webp"),
        ("a.gif", {"fps": 60}, ValueError, "for a .gif is 60; .* 1 to 50"),
        ("a.gif", {"seconds": 0}, ValueError, "seconds is 0"),
        ("a.gif", {"seconds": float("nan")}, ValueError, "seconds is nan"),
        ("a.gif", {"seconds": "2"}, TypeError, "seconds is '2'"),
        ("a.gif", {"skip": -1}, ValueError, "skip is -1"),
        ("a.gif", {"scale": 0}, ValueError, "scale is 0"),
        ("a.gif", {"scale": 16, "game": Counter((600, 2))}, ValueError, "9600 x 32"),
    ],
)
def test_wrong_options_are_named(tmp_path, name, options, error, message):
    with pytest.raises(error, match=message):
        film(tmp_path / name, **{"seconds": 1, **options})
    assert list(tmp_path.iterdir()) == []
