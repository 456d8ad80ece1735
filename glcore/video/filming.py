"""Stepping a simulation, and handing its frames and sound to a file's writer as they come."""

from __future__ import annotations

import os
import sys
import wave
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image, ImageOps
from tqdm import tqdm

from glcore.audio import SAMPLE_RATE
from glcore.audio.capture import Capture
from glcore.base.checks import in_range
from glcore.base.errors import GlcoreError
from glcore.base.files import check_writable, replacing
from glcore.base.steps import STEPS_PER_SECOND
from glcore.images.pixels import Pixels
from glcore.video.gif import write_gif
from glcore.video.mp4 import add_sound, find_ffmpeg, write_silent_mp4
from glcore.video.webp import write_webp

if TYPE_CHECKING:
    from glcore.testing.simulation import Simulation

DEFAULT_FPS = {".gif": 30, ".webp": 30, ".mp4": 60, ".wav": 60}
# A GIF's delays are hundredths of a second, and viewers slow down any under two.
FASTEST_GIF = 50
# A WAV holds 4 GB, which is a little over this.
MOST_SECONDS = 6 * 60 * 60
LARGEST_SIDE = 8192
SCALES = (0.01, 16)


def record(
    sim: Simulation[Any],
    path: str | os.PathLike[str],
    seconds: float,
    *,
    fps: float | None = None,
    scale: float = 1,
    skip: float = 0,
    progress: bool = True,
) -> None:
    """Run `sim` for `skip` seconds, then record the next `seconds` of it, or until the game quits.

    The ending of `path` picks the format: .gif, .webp, .mp4 (with sound) or .wav (sound alone, with no GL).
    `fps` defaults to 60 for MP4 and otherwise 30. `scale` resizes the frames. Memory does not grow with
    length, and an existing file is replaced only once the new one is complete.
    """
    path = Path(path)
    kind = path.suffix.lower()
    fps = check_options(path, seconds, fps, scale, skip)
    steps = max(1, round(seconds * STEPS_PER_SECOND))
    skipped = round(skip * STEPS_PER_SECOND)
    with ExitStack() as stack:
        draft = stack.enter_context(replacing(path))
        bar = stack.enter_context(_progress_bar(skipped + steps, progress))
        for _ in _steps(sim, skipped, bar):
            pass
        if not sim.running:
            raise GlcoreError(f"the game quit after {sim.steps} steps, before there was anything to record")
        run = _steps(sim, steps, bar)
        if kind == ".wav":
            with _with_sound(sim, run, draft) as run:
                for _ in run:
                    pass
        elif kind == ".mp4":
            silent, soundtrack = draft.with_name("silent.mp4"), draft.with_name("sound.wav")
            with _with_sound(sim, run, soundtrack) as run:
                write_silent_mp4(silent, _frames(sim, run, fps, scale), fps)
            add_sound(draft, silent, soundtrack)
        else:
            write = write_gif if kind == ".gif" else write_webp
            write(draft, _frames(sim, run, fps, scale), fps)


def check_options(path: Path, seconds: float, fps: float | None, scale: float, skip: float) -> float:
    """Refuse what cannot be recorded, before any time is spent on it. Return the frame rate to use."""
    kind = path.suffix.lower()
    if kind not in DEFAULT_FPS:
        raise ValueError(
            f"cannot tell the format of {path}; end its name with one of {', '.join(DEFAULT_FPS)}"
        )
    check_writable(path)
    fps = DEFAULT_FPS[kind] if fps is None else fps
    in_range(f"fps for a {kind}", fps, 1, FASTEST_GIF if kind == ".gif" else STEPS_PER_SECOND)
    in_range("seconds", seconds, 0.01, MOST_SECONDS)
    in_range("skip", skip, 0, MOST_SECONDS)
    in_range("scale", scale, *SCALES)
    if kind == ".mp4":
        find_ffmpeg()
    return fps


def _progress_bar(steps: int, shown: bool) -> tqdm[Any]:
    shown = shown and sys.stderr is not None
    seconds_between_updates = 0.1 if shown and sys.stderr.isatty() else 10  # A log keeps every update.
    return tqdm(
        total=steps, desc="recording", unit="step", disable=not shown, mininterval=seconds_between_updates
    )


def _steps(sim: Simulation[Any], count: int, bar: tqdm[Any]) -> Iterator[int]:
    """Run a step, then give its number, so that a frame shows the step whose sound it goes with."""
    for step in range(count):
        if not sim.running:
            return
        sim.step()
        bar.update()
        yield step


@contextmanager
def _with_sound(sim: Simulation[Any], steps: Iterable[int], path: Path) -> Iterator[Iterator[int]]:
    """Give the same steps, whose sound is written to a 16-bit WAV as they pass."""
    with Capture(sim.game.audio) as capture, wave.open(str(path), "wb") as file:
        file.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))

        def heard() -> Iterator[int]:
            for step in steps:
                file.writeframesraw((capture.take() * 32767).round().astype(np.int16).tobytes())
                yield step

        yield heard()


def _frames(sim: Simulation[Any], steps: Iterable[int], fps: float, scale: float) -> Iterator[Pixels]:
    """Draw at the steps nearest to each frame's time. All frames get the size of the first."""
    drawn, size = 0, None
    for step in steps:
        if step + 0.5 >= drawn * STEPS_PER_SECOND / fps:
            frame = sim.frame()
            size = size or _scaled_size(frame, scale)
            yield _fitted(frame, size)
            drawn += 1


def _scaled_size(frame: Pixels, scale: float) -> tuple[int, int]:
    height, width = (max(1, round(side * scale)) for side in frame.shape[:2])
    if max(width, height) > LARGEST_SIDE:
        raise ValueError(
            f"the video would be {width} x {height}, over {LARGEST_SIDE} a side; lower the scale"
        )
    return width, height


def _fitted(frame: Pixels, size: tuple[int, int]) -> Pixels:
    height, width = frame.shape[:2]
    if size == (width, height):
        return frame
    image = Image.fromarray(frame).convert("RGB")
    zoom = min(size[0] / width, size[1] / height)
    method = Image.Resampling.NEAREST if zoom.is_integer() else Image.Resampling.HAMMING
    # The shape differs by more than rounding only if a replay resized the window.
    same_shape = abs(size[0] * height - size[1] * width) <= width + height
    image = image.resize(size, method) if same_shape else ImageOps.pad(image, size, method, "black")
    return np.asarray(image.convert("RGBA"))
