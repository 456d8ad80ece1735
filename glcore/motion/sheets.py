"""Sprite sheets from Aseprite, TexturePacker and the like, and animated images."""

import os
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from glcore.base.errors import GlcoreError
from glcore.images.atlases import read_frames, read_packs
from glcore.images.clips import EXTENSION, Cels, Clip, read_clips
from glcore.images.pixels import load_frames
from glcore.images.texture import Smooth, Texture
from glcore.motion.animation import Animation

DEFAULT_MILLISECONDS = 100


class SpriteSheet(Mapping[str, Texture]):
    """Named textures and animations: `sheet["coin"]`, `sheet.animation("run")`.

    `path` is the JSON that Aseprite or TexturePacker exports, an XML atlas, or an animated GIF, PNG or WebP,
    whose frames are named "0", "1" and so on. `frames` and `durations` (seconds) are in the file's order.
    """

    def __init__(self, path: str | os.PathLike[str], *, smooth: Smooth = True) -> None:
        self._file = Path(path)
        self._clips: dict[str, Clip] = {}
        self._pivots: dict[Texture, tuple[float, float]] = {}
        self._stacked: dict[tuple[int, ...], Texture] = {}
        if self._file.suffix.lower() in (".json", ".xml"):
            packs = read_packs(self._file)
            cuts, self.frames = read_frames(packs, smooth)
            names = [cut.entry.text("filename", str(number)) for number, cut in enumerate(cuts)]
            self.durations = [cut.entry.number("duration", DEFAULT_MILLISECONDS, 1) / 1000 for cut in cuts]
            self._pivots = {frame: cut.pivot() for frame, cut in zip(self.frames, cuts, strict=True)}
            self._clips = read_clips(packs, names)
        else:
            pictures = load_frames(self._file)
            self.frames = [Texture(pixels, smooth=smooth) for pixels, _ in pictures]
            self.durations = [seconds for _, seconds in pictures]
            names = [str(number) for number in range(len(pictures))]
        self._named = dict(zip(names, self.frames, strict=True))
        self._by_stem = {EXTENSION.sub("", name): texture for name, texture in self._named.items()}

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
        return [name for name, clip in self._clips.items() if clip.moments]

    def animation(
        self,
        name: str | None = None,
        *,
        fps: float | None = None,
        loop: bool | None = None,
        layer: str | None = None,
    ) -> Animation:
        """The Animation of one tag, or of every frame. `fps` and `loop` override what the file says.

        Layers that were exported apart are shown together, unless `layer` names one.
        """
        clip = (
            Clip([{"": number} for number in range(len(self.frames))])
            if name is None
            else self._clips.get(name)
        )
        if clip is None:
            raise ValueError(self._unknown("animation", name, self.animations))
        if not clip.moments:
            raise GlcoreError(clip.problem)
        if fps is not None and not fps > 0:
            raise ValueError(f"fps is {fps!r}; it must be above 0")
        if layer is not None:
            layers = {
                known for other in self._clips.values() for cels in other.moments for known in cels if known
            }
            if layer not in layers or name is None:
                raise ValueError(self._unknown("tag with the layer", layer, sorted(layers)))
        durations = [1 / fps if fps else self.durations[min(cels.values())] for cels in clip.moments]
        frames = [self._picture(cels, layer) for cels in clip.moments]
        return Animation(frames, durations, loop=clip.loop if loop is None else loop)

    def pivot(self, frame: str | Texture) -> tuple[float, float]:
        """The `anchor` that the file gives a frame, by name or texture; (0.5, 0.5) if it gives none."""
        return self._pivots.get(frame if isinstance(frame, Texture) else self[frame], (0.5, 0.5))

    def _picture(self, cels: Cels, layer: str | None) -> Texture:
        shown = tuple(number for name, number in cels.items() if layer in (None, name))
        if len(shown) == 1:
            return self.frames[shown[0]]
        if shown not in self._stacked:
            all_cels = [self.frames[number] for number in cels.values()]
            size = max(cel.width for cel in all_cels), max(cel.height for cel in all_cels)
            paint = partial(_paint_stack, [self.frames[number] for number in shown])
            self._stacked[shown] = Texture.painted(*size, paint, smooth=all_cels[0].smooth)
        return self._stacked[shown]

    def _unknown(self, kind: str, name: object, names: list[str]) -> str:
        nearest = get_close_matches(str(name), names, n=8, cutoff=0)
        hint = f"the nearest are {', '.join(map(repr, nearest))}" if nearest else "it names none"
        return f"{self._file} has no {kind} {name!r}; {hint}"


def _paint_stack(cels: list[Texture], gfx: Any) -> None:
    for cel in cels:
        gfx.draw(cel, anchor=(0, 0))
