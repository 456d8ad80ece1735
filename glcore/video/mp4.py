"""Writing an H.264 MP4 through the ffmpeg that the `video` extra installs."""

import itertools
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from glcore.base.errors import GlcoreError
from glcore.images.pixels import Pixels

# Players guess the matrix of an untagged file from its size, and a wrong guess shifts every colour.
COLOR = (
    "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
)


def find_ffmpeg() -> str:
    """The path of ffmpeg."""
    try:
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    except (ImportError, RuntimeError) as error:
        raise GlcoreError(
            "MP4 needs ffmpeg, from glcore's video extra: run 'pip install imageio-ffmpeg', "
            "or write a .gif or .webp"
        ) from error


def write_silent_mp4(path: Path, frames: Iterator[Pixels], fps: float) -> None:
    """Stream the frames into an MP4 with no sound."""
    first = next(frames)
    height, width = first.shape[:2]
    # 4:2:0 plays everywhere, but cannot hold an odd width or height.
    layout = "yuv444p" if width % 2 or height % 2 else "yuv420p"
    source = f"-f rawvideo -pix_fmt rgba -s {width}x{height} -r {fps} -i -"
    encoding = f"-vf {COLOR} -c:v libx264 -preset veryfast -crf 16 -pix_fmt {layout}"
    _ffmpeg([*source.split(), *encoding.split(), f"file:{path}"], itertools.chain([first], frames))


def add_sound(path: Path, silent: Path, soundtrack: Path) -> None:
    """Join a silent MP4 and a WAV."""
    options = "-c:v copy -c:a aac -b:a 192k -movflags +faststart"
    _ffmpeg(["-i", f"file:{silent}", "-i", f"file:{soundtrack}", *options.split(), f"file:{path}"])


def _ffmpeg(arguments: list[str], frames: Iterable[Pixels] = ()) -> None:
    # imageio-ffmpeg's own writer ignores the exit status, so a full disk would pass for a finished video.
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [find_ffmpeg(), "-v", "error", *arguments], stdin=subprocess.PIPE, stderr=log
        )
        assert process.stdin is not None
        try:
            for frame in frames:
                try:
                    process.stdin.write(frame.tobytes())
                except OSError:  # ffmpeg has stopped, and its log says why.
                    break
        except BaseException:
            process.kill()
            raise
        finally:
            process.communicate()
        if process.returncode:
            log.seek(0)
            reason = log.read(2000).decode(errors="replace").strip()
            raise GlcoreError(
                f"ffmpeg could not write the video (exit status {process.returncode}): {reason}"
            )
