"""Sprite sheets from Aseprite and TexturePacker, and animated images."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from glcore.base.errors import GlcoreError
from glcore.images.document import Section
from glcore.images.pixels import Pixels, check_size, load_frames
from glcore.images.texture import Smooth, Texture
from glcore.motion.animation import Animation

MAX_FRAMES = 65_536
MAX_REBUILT_PIXELS = 1 << 27
MAX_TAGGED_FRAMES = 1_000_000
DEFAULT_MILLISECONDS = 100
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_EXTENSION = re.compile(r"\.(png|gif|jpe?g|webp|bmp|tga|tiff?|psd|svg|ase|aseprite)$", re.IGNORECASE)


class _Clip(NamedTuple):
    frames: list[int]
    loop: bool = True


class SpriteSheet(Mapping[str, Texture]):
    """Named textures and animations: `sheet["coin"]`, `sheet.animation("run")`.

    `path` is the JSON that Aseprite or TexturePacker exports, or an animated GIF, PNG or WebP, whose frames
    are named "0", "1" and so on. `frames` and `durations` (seconds) list every frame in the file's order.
    """

    def __init__(self, path: str | os.PathLike[str], *, smooth: Smooth = True) -> None:
        self._file = Path(path)
        if self._file.suffix.lower() == ".json":
            sheet = Section.read(self._file, partial(json.loads, object_pairs_hook=_keep_repeated_keys))
            entries, self.frames = _read_frames(sheet, smooth)
            names = [entry.text("filename", str(number)) for number, entry in enumerate(entries)]
            self.durations = [entry.number("duration", DEFAULT_MILLISECONDS, 1) / 1000 for entry in entries]
            self._clips = _read_tags(sheet, len(names)) or _read_lists(sheet, names) or _numbered_runs(names)
        else:
            pictures = load_frames(self._file)
            self.frames = [Texture(pixels, smooth=smooth) for pixels, _ in pictures]
            self.durations = [seconds for _, seconds in pictures]
            names = [str(number) for number in range(len(pictures))]
            self._clips = {}
        self._named = dict(zip(names, self.frames, strict=True))
        self._by_stem = {_EXTENSION.sub("", name): texture for name, texture in self._named.items()}

    def __getitem__(self, name: str) -> Texture:
        """The frame of that name, with or without its file extension."""
        texture = self._named.get(name, self._by_stem.get(name))
        if texture is None:
            raise KeyError(self._unknown("frame", name, list(self._named)))
        return texture

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)

    @property
    def animations(self) -> list[str]:
        """The names that `animation` takes."""
        return list(self._clips)

    def animation(
        self, name: str | None = None, *, fps: float | None = None, loop: bool | None = None
    ) -> Animation:
        """The Animation of one tag, or of every frame. `fps` and `loop` override what the file says."""
        clip = _Clip(list(range(len(self.frames)))) if name is None else self._clips.get(name)
        if clip is None:
            raise ValueError(self._unknown("animation", name, self.animations))
        if fps is not None and not fps > 0:
            raise ValueError(f"fps is {fps!r}; it must be above 0")
        durations = [1 / fps if fps else self.durations[number] for number in clip.frames]
        frames = [self.frames[number] for number in clip.frames]
        return Animation(frames, durations, loop=clip.loop if loop is None else loop)

    def _unknown(self, kind: str, name: object, names: list[str]) -> str:
        nearest = get_close_matches(str(name), names, n=8, cutoff=0)
        hint = f"the nearest are {', '.join(map(repr, nearest))}" if nearest else "it names none"
        return f"{self._file} has no {kind} {name!r}; {hint}"


def _keep_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Aseprite can give several frames one name, and dropping any would shift every tag after it."""
    fields: dict[str, Any] = {}
    for number, (key, value) in enumerate(pairs):
        fields[f"{key} {number}" if key in fields else key] = value
    return fields


def _read_frames(sheet: Section, smooth: Smooth) -> tuple[list[Section], list[Texture]]:
    pages = [(page, page) for page in sheet.sections("textures", "page")] or [(sheet, sheet.section("meta"))]
    listed = [page.sections("frames", "frame", keyed_by="filename") for page, _ in pages]
    entries = [entry for page in listed for entry in page]
    if not 0 < len(entries) <= MAX_FRAMES:
        raise sheet.error(
            f"it lists {len(entries):,} frames; export from 1 to {MAX_FRAMES:,} as JSON (hash or array)"
        )
    rebuilt = sum(cut.size[0] * cut.size[1] for cut in map(_Cut, entries) if not cut.is_whole)
    if rebuilt > MAX_REBUILT_PIXELS:
        raise sheet.error(
            f"its trimmed and rotated frames unpack to {rebuilt:,} pixels; "
            f"the limit is {MAX_REBUILT_PIXELS:,}, so split the sheet"
        )
    textures = []
    for (_, meta), page in zip(pages, listed, strict=True):
        pixels = _page_pixels(meta)
        image = Texture(pixels, smooth=smooth)
        textures += [_Cut(entry).texture(pixels, image) for entry in page]
    return entries, textures


def _page_pixels(meta: Section) -> Pixels:
    try:
        return meta.image("image")
    except FileNotFoundError:
        # Aseprite may section where the image lay on the artist's machine; it travels beside the JSON.
        recorded = PureWindowsPath(meta.text("image"))
        if not recorded.root:
            raise
        return Section({"image": recorded.name}, meta.file, meta.where).image("image")


class _Cut:
    """Where a frame lies in the sheet, and where that piece lay in the image that it came from."""

    def __init__(self, entry: Section) -> None:
        self.entry = entry
        frame, trim, source = map(entry.section, ("frame", "spriteSourceSize", "sourceSize"))
        self.corner = frame.integer("x"), frame.integer("y")
        self.piece = width, height = frame.integer("w"), frame.integer("h")
        self.inset = left, top = trim.integer("x", 0), trim.integer("y", 0)
        # Aseprite's inner padding makes a piece larger than its source, so the frame grows to hold it.
        self.size = (
            max(source.integer("w", width), left + width),
            max(source.integer("h", height), top + height),
        )
        check_size(*self.size, GlcoreError, entry.where)
        self.rotated = entry.flag("rotated")
        self.is_whole = not self.rotated and self.piece == self.size

    def texture(self, pixels: Pixels, image: Texture) -> Texture:
        # A rotated piece is stored turned clockwise, but its size is listed as it was before turning.
        (x, y), (width, height) = self.corner, self.piece[::-1] if self.rotated else self.piece
        if x + width > image.width or y + height > image.height:
            raise self.entry.error(
                f"{width} x {height} pixels at ({x}, {y}) reach outside the {image.width} x {image.height} "
                "image; export the image and the JSON together"
            )
        if self.is_whole:
            return image.region(x, y, width, height)
        piece = np.rot90(pixels[y : y + height, x : x + width], int(self.rotated))
        (left, top), (width, height) = self.inset, self.piece
        whole = np.zeros((self.size[1], self.size[0], 4), np.uint8)
        whole[top : top + height, left : left + width] = piece
        return Texture(whole, smooth=image.smooth)


def _read_tags(sheet: Section, count: int) -> dict[str, _Clip]:
    """Aseprite's tags. Where names repeat, the first counts, as in Aseprite."""
    clips: dict[str, _Clip] = {}
    total = 0
    for tag in sheet.section("meta").sections("frameTags", "tag"):
        first = tag.integer("from", high=count - 1)
        run = list(range(first, tag.integer("to", low=first, high=count - 1) + 1))
        direction = tag.choice("direction", _DIRECTIONS, "forward")
        repeat = tag.integer("repeat", 0)
        total += len(run) * max(repeat, 1)
        if total > MAX_TAGGED_FRAMES:
            raise tag.error(f"the tags play over {MAX_TAGGED_FRAMES:,} frames in all; lower their repeats")
        if direction.endswith("reverse"):
            run.reverse()
        if direction.startswith("pingpong") and len(run) > 1:
            # Each repeat is one direction, and the frame at a turn shows once.
            cycle = run + run[-2:0:-1]
            run = (cycle * (repeat // 2 + 1))[: 1 + repeat * (len(run) - 1)] if repeat else cycle
        else:
            run *= max(repeat, 1)
        clips.setdefault(tag.text("name"), _Clip(run, loop=not repeat))
    return clips


def _read_lists(sheet: Section, names: list[str]) -> dict[str, _Clip]:
    """The lists of frame names that TexturePacker writes under "animations"."""
    numbers = {name: number for number, name in enumerate(names)}
    lists = sheet.section("animations")
    clips = {}
    for name, frames in lists.fields.items():
        if not (isinstance(frames, list) and frames and all(str(frame) in numbers for frame in frames)):
            raise lists.wrong(name, "a list of this sheet's frame names")
        clips[name] = _Clip([numbers[str(frame)] for frame in frames])
    return clips


def _numbered_runs(names: list[str]) -> dict[str, _Clip]:
    """Frames such as walk_1.png to walk_12.png, as the clip "walk", in the order of their numbers."""
    runs: dict[str, list[tuple[float, int]]] = {}
    for index, name in enumerate(names):
        stem = _EXTENSION.sub("", name)
        prefix = stem.rstrip("0123456789")
        if prefix and prefix != stem:
            runs.setdefault(prefix.rstrip(" _-./"), []).append((float(stem[len(prefix) :]), index))
    return {name: _Clip([index for _, index in sorted(run)]) for name, run in runs.items()}
