"""Which of a sheet's frames make each animation.

Aseprite's tags give frames by their numbers in the editor. Those are places in the export only if it holds
each frame once: Ignore Empty leaves some out, Split Tags writes them tag by tag, and Split Layers and several
sprites in one sheet start again from 0. The frames' names tell which it is.
"""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from glcore.images.document import Section

Cels: TypeAlias = dict[str, int]  # what shows at one moment: the frame of each layer, bottom first

MAX_TAGGED_FRAMES = 1_000_000
EXTENSION = re.compile(r"\.(png|gif|jpe?g|webp|bmp|tga|tiff?|psd|svg|ase|aseprite)$", re.IGNORECASE)
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_LAYER = re.compile(r" \(((?:[^()]|\([^()]*\))*)\)(?= #| \d+$|$)")
_SEPARATORS = " _-./#:("
_LONGEST_NAME = 300  # Only so much of the end of a name is searched for a tag.


class Clip(NamedTuple):
    """An animation. If it cannot be played it has no moments, and `problem` says why."""

    moments: list[Cels]
    loop: bool = True
    problem: str = ""


class _Name(NamedTuple):
    """A frame's name, taken apart. `label` is what comes before the number, less the layer."""

    label: str
    number: int | None
    layer: str
    tag: str | None


def read_clips(packs: list[Section], names: list[str]) -> dict[str, Clip]:
    """Aseprite's tags, or else TexturePacker's lists, or else the runs of numbered names."""
    tags = packs[0].section("meta").sections("frameTags", "tag")
    return _tagged(tags, names) if tags else _listed(packs, names) or _numbered(names)


def _tagged(tags: list[Section], names: list[str]) -> dict[str, Clip]:
    """Where names repeat, the first counts, as in Aseprite."""
    timeline, total = _Timeline(tags, names), 0
    clips: dict[str, Clip] = {}
    for place, tag in enumerate(tags):
        run, repeat = timeline.moments_of(place), tag.integer("repeat", 0)
        direction = tag.choice("direction", _DIRECTIONS, "forward")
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
        clips.setdefault(tag.text("name"), Clip(run, not repeat, f"{tag.where}: {timeline.problem}"))
    return clips


class _Timeline:
    """An export's frames, as strips that are numbered as in the editor, and the strip of each tag."""

    def __init__(self, tags: list[Section], names: list[str]) -> None:
        self._tags = tags
        self._ranges = [(first := tag.integer("from"), tag.integer("to", low=first)) for tag in tags]
        self.problem = "none of its frames is in the export; export all frames, with Ignore Empty off"
        parsed = _parsed(names, {tag.text("name") for tag in tags})
        layers: dict[str, list[int]] = {}
        for index, name in enumerate(parsed):
            layers.setdefault(name.layer, []).append(index)
        last = max(last for _, last in self._ranges)
        if any(name.tag is not None for name in parsed):
            is_in_place = all(len(run) > last and self._names_agree(parsed, run) for run in layers.values())
            strips = [self._by_place(layers)] * len(tags) if is_in_place else self._by_tag(parsed)
        elif numbered := _by_number(parsed):
            strips = self._share_out(numbered)
        else:
            strips = [self._by_place(layers)] * len(tags)
        # Many tags may share one long strip, which is sorted only once.
        distinct = {id(strip): strip for strip in strips}
        numbers = {key: sorted(strip) for key, strip in distinct.items()}
        self._strips = [(strip, numbers[id(strip)]) for strip in strips]

    def moments_of(self, place: int) -> list[Cels]:
        """The moments of one tag."""
        (strip, numbers), (first, last) = self._strips[place], self._ranges[place]
        return [
            strip[number] for number in numbers[bisect_left(numbers, first) : bisect_right(numbers, last)]
        ]

    def _names_agree(self, parsed: list[_Name], run: list[int]) -> bool:
        """Whether each frame that is named for a tag is at a place that the tag covers."""
        spans: dict[str | None, tuple[int, int]] = {None: (0, len(run))}
        for tag, (first, last) in zip(self._tags, self._ranges, strict=True):
            low, high = spans.get(tag.text("name"), (first, last))
            spans[tag.text("name")] = min(low, first), max(high, last)
        return all(
            spans[parsed[index].tag][0] <= n <= spans[parsed[index].tag][1] for n, index in enumerate(run)
        )

    def _by_place(self, layers: dict[str, list[int]]) -> dict[int, Cels]:
        strip: dict[int, Cels] = {}
        for layer, run in layers.items():
            for number, index in enumerate(run):
                strip.setdefault(number, {})[layer] = index
        for tag in self._tags:
            tag.integer("to", high=len(strip) - 1)
        return strip

    def _by_tag(self, parsed: list[_Name]) -> list[dict[int, Cels]]:
        runs: dict[str | None, dict[int, Cels]] = {}
        for index, name in enumerate(parsed):
            runs.setdefault(name.tag, {}).setdefault(name.number or 0, {}).setdefault(name.layer, index)
        strips = []
        for tag, (first, _) in zip(self._tags, self._ranges, strict=True):
            run = runs.pop(tag.text("name"), {})
            strips.append({first + place: run[number] for place, number in enumerate(sorted(run))})
        return strips

    def _share_out(self, strips: list[dict[int, Cels]]) -> list[dict[int, Cels]]:
        """Each sprite's tags are listed in order, so the next sprite's begin where the numbers go back."""
        owners = [0]
        for (first, last), (next_first, next_last) in pairwise(self._ranges):
            goes_back = next_first < first or (next_first == first and next_last >= last)
            owners.append(owners[-1] + (goes_back and len(strips) > 1))
        if owners[-1] + 1 != len(strips):
            self.problem = (
                "the frames' numbers start again, and it is not clear which run the tag means; "
                "export one sprite to a sheet, with the default Item Filename"
            )
            return [{}] * len(owners)
        ends = [0] * len(strips)
        for owner, (_, last) in zip(owners, self._ranges, strict=True):
            ends[owner] = max(ends[owner], last)
        strips = [_from_zero(strip, end) for strip, end in zip(strips, ends, strict=True)]
        highest = [max(strip) for strip in strips]
        for tag, owner, (first, last) in zip(self._tags, owners, self._ranges, strict=True):
            if len(strips[owner]) > highest[owner] and first + last > 2 * highest[owner] + 1:
                raise tag.error(
                    f"it runs to frame {last}, but the export ends at {highest[owner]}; export all frames"
                )
        return [strips[owner] for owner in owners]


def _parsed(names: list[str], tags: set[str]) -> list[_Name]:
    stems = [EXTENSION.sub("", name)[-_LONGEST_NAME:] for name in names]
    found = [[*_LAYER.finditer(stem)][-1:] for stem in stems]
    has_layers = all(found) and len({match[0][1] for match in found}) > 1
    parsed = []
    for stem, matches in zip(stems, found, strict=True):
        layer = matches[0][1] if has_layers else ""
        rest = stem[: matches[0].start()] + stem[matches[0].end() :] if has_layers else stem
        # A tag of one frame has no number, but its own name may end in one.
        label, number = (rest, None) if "#" in rest and rest.partition("#")[2] in tags else _split(rest)
        starts = [0, *(place + 1 for place, letter in enumerate(label) if letter in _SEPARATORS)]
        tag = next((label[start:] for start in starts if label[start:] and label[start:] in tags), None)
        parsed.append(_Name(label, number, layer, tag))
    if len({name.label for name in parsed}) == 1 and "#" not in parsed[0].label:
        return [name._replace(tag=None) for name in parsed]  # It is the sprite that has a tag's name.
    return parsed


def _by_number(parsed: list[_Name]) -> list[dict[int, Cels]]:
    """A strip for each sprite; none if the names do not number the frames."""
    strips: list[dict[int, Cels]] = [{}]
    before = None
    for index, name in enumerate(parsed):
        if name.number is None:
            return []
        if before and name.label != before.label and name.number <= (before.number or 0):
            strips.append({})
        if strips[-1].setdefault(name.number, {}).setdefault(name.layer, index) != index:
            return []
        before = name
    return strips


def _from_zero(strip: dict[int, Cels], last_tagged: int) -> dict[int, Cels]:
    """Names need not count from 0. A run with no gap that can hold every tag is taken to be whole."""
    first = min(strip)
    is_whole = max(strip) - first + 1 == len(strip) > last_tagged
    return {number - first: cels for number, cels in strip.items()} if is_whole else strip


def _listed(packs: list[Section], names: list[str]) -> dict[str, Clip]:
    """The lists of frame names that TexturePacker writes under "animations"."""
    numbers = {name: number for number, name in enumerate(names)}
    clips: dict[str, Clip] = {}
    for lists in (pack.section("animations") for pack in packs):
        for name, frames in lists.fields.items():
            if not (isinstance(frames, list) and frames and all(str(frame) in numbers for frame in frames)):
                raise lists.wrong(name, "a list of this sheet's frame names")
            clips.setdefault(name, Clip([{"": numbers[str(frame)]} for frame in frames]))
    return clips


def _numbered(names: list[str]) -> dict[str, Clip]:
    """Frames such as walk_1.png to walk_12.png, as the clip "walk", in the order of their numbers."""
    runs: dict[str, list[tuple[int, int]]] = {}
    for index, name in enumerate(names):
        stem = EXTENSION.sub("", name)
        label, number = _split(stem.removesuffix(")"))  # Windows numbers files as "walk (1)".
        if number is not None and not stem.isdecimal():
            runs.setdefault(label, []).append((number, index))
    return {name: Clip([{"": index} for _, index in sorted(run)]) for name, run in runs.items()}


def _split(stem: str) -> tuple[str, int | None]:
    """What comes before the number at the end of a name, and that number."""
    label = stem.rstrip("0123456789")
    return label.rstrip(_SEPARATORS), int(stem[len(label) :][-18:]) if label != stem else None
