"""The callable that the `frame_snapshot` fixture gives to a test."""

import hashlib
import os
import uuid
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from glcore.base.checks import in_range
from glcore.base.files import replacing
from glcore.images.pixels import Pixels
from glcore.testing.compare import as_rgba, difference, failure_picture
from glcore.testing.references import Failure, FrameLog, file_stem, references_folder
from glcore.testing.report import PICTURE_SUFFIX

# Half of a 4 x 4 sprite. A tiny frame gets less, or anything would match it.
STRAY_PIXELS = 8
PIXELS_PER_STRAY = 32


@dataclass(repr=False)
class FrameSnapshot:
    """Compares one test's frames with their references. `claims_folder` is set when updating them."""

    test_file: Path
    test_name: str
    test_id: str
    failures_folder: Path
    claims_folder: Path | None
    log: FrameLog
    _unnamed: int = 0

    def __call__(
        self,
        frame: ArrayLike | Image.Image,
        name: str | None = None,
        tolerance: float = 8,
        max_pixels: int | None = None,
    ) -> None:
        """Fail if more than `max_pixels` pixels differ from the reference by more than `tolerance` of 255.

        `max_pixels` defaults to 8, or fewer in a frame under 16 x 16. Without a `name`, the reference is
        named after the test. Tests in one file that give the same `name` share a reference.
        """
        __tracebackhide__ = True
        actual = as_rgba(frame)
        if max_pixels is None:
            max_pixels = min(STRAY_PIXELS, actual[..., 0].size // PIXELS_PER_STRAY)
        in_range("tolerance", tolerance, 0, 255)
        in_range("max_pixels", max_pixels, 0, np.inf)
        reference = self._reference(name)
        self.log["used"].append(str(reference))

        expected = _read(reference)
        reason = _mismatch(expected, actual, tolerance, max_pixels)
        advice = "If the actual frame is right, run pytest --update-frames."
        if expected is None and reference.exists():
            reason = "the reference is damaged and cannot be read as a PNG"
        if self.claims_folder is not None:
            expected = _claim(
                self.claims_folder, reference, actual if reason or expected is None else expected
            )
            if expected is None:
                if reason:
                    self._write(reference, actual)
                return
            reason = _mismatch(expected, actual, tolerance, max_pixels)
            advice = "Another snapshot of this run shares the reference; give each its own name."
        if reason:
            picture = self._save_failure(reference, expected, actual, tolerance, reason)
            raise AssertionError(f"{reason}\nreference: {reference}\npicture: {picture}\n{advice}")

    def _reference(self, name: str | None) -> Path:
        if name is None:
            self._unnamed += 1
            name = self.test_name if self._unnamed == 1 else f"{self.test_name}-{self._unnamed}"
        elif not isinstance(name, str):
            raise TypeError(f"name is {name!r}; pass a string, or leave it out to use the test's name")
        elif not (name := name.removesuffix(".png")):
            raise ValueError("name is empty; pass some text, or leave it out to use the test's name")
        return references_folder(self.test_file) / f"{file_stem(name)}.png"

    def _write(self, reference: Path, actual: Pixels) -> None:
        with replacing(reference) as draft:
            Image.fromarray(actual).save(draft)
        self.log["written"].append(str(reference))

    def _save_failure(
        self, reference: Path, expected: Pixels | None, actual: Pixels, tolerance: float, reason: str
    ) -> Path:
        # Tests can share a reference, and files in different folders can share a name.
        key = f"{self.test_file}::{self.test_name}::{len(self.log['used'])}"
        picture = self.failures_folder / f"{reference.stem}-{_digest(key)[:8]}{PICTURE_SUFFIX}"
        with replacing(picture) as draft:
            failure_picture(expected, actual, tolerance).save(draft)
        self.log["failures"].append(
            Failure(test=self.test_id, reason=reason, reference=str(reference), picture=str(picture))
        )
        return picture


def _read(reference: Path) -> Pixels | None:
    try:
        with Image.open(reference) as image:
            return as_rgba(image)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None


def _mismatch(expected: Pixels | None, actual: Pixels, tolerance: float, max_pixels: int) -> str | None:
    """Say why the frames do not match, if they do not."""
    if expected is None:
        return "the reference is missing"
    height, width = actual.shape[:2]
    if expected.shape != actual.shape:
        return f"the frame's size is {width} x {height}, not {expected.shape[1]} x {expected.shape[0]}"
    errors = difference(expected, actual)
    rows, columns = np.nonzero(errors > tolerance)
    if len(rows) <= max_pixels:
        return None
    return (
        f"{len(rows):,} pixels differ by up to {errors.max()}, between ({columns.min()}, {rows.min()}) "
        f"and ({columns.max()}, {rows.max()}); {max_pixels} may differ by more than {tolerance}"
    )


def _claim(claims_folder: Path, reference: Path, pixels: Pixels) -> Pixels | None:
    """Claim the reference for these pixels, or return those of the snapshot that claimed it first.

    Otherwise two snapshots with one name would overwrite each other, and the next run would fail.
    """
    offer = claims_folder / f"{uuid.uuid4().hex}.png"
    claim = claims_folder / _digest(str(reference))
    Image.fromarray(pixels).save(offer, compress_level=1)
    try:
        os.link(offer, claim)  # Atomic: just one process succeeds, and the claim is never half written.
    except FileExistsError:
        return _read(claim)
    return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
