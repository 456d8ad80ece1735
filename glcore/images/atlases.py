"""The frames of a packed sheet: Aseprite's and TexturePacker's JSON, and the XML of Starling and Kenney."""

import json
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree.ElementTree import fromstring

import numpy as np

from glcore.base.errors import GlcoreError
from glcore.images.document import Section
from glcore.images.pixels import Pixels, check_size
from glcore.images.texture import Smooth, Texture

MAX_FRAMES = 65_536
MAX_PACKS = 256
MAX_PIXELS = 1 << 28  # in all of a sheet's images
MAX_REBUILT_PIXELS = 1 << 27


def read_packs(file: Path) -> list[Section]:
    """A sheet's document in the JSON layout, and then those of the other packs of its multipack."""
    if file.suffix.lower() == ".xml":
        return [Section.read(file, _from_xml)]
    read = partial(Section.read, parse=partial(json.loads, object_pairs_hook=_keep_repeated_keys))
    packs, seen = [read(file)], {file.resolve()}
    for pack in packs:
        meta = pack.section("meta")
        names = meta.fields.get("related_multi_packs", [])
        if not isinstance(names, list) or len(names) + 1 > MAX_PACKS or len(packs) > MAX_PACKS:
            raise meta.wrong("related_multi_packs", f"a list of files, and under {MAX_PACKS} in all")
        for name in names:
            related = Section({"related_multi_packs": name}, meta.file, meta.where).linked_file(
                "related_multi_packs"
            )
            if related.resolve() not in seen:
                seen.add(related.resolve())
                packs.append(read(related))
    return packs


def read_frames(packs: list[Section], smooth: Smooth) -> tuple[list["Cut"], list[Texture]]:
    """Each frame's entry and texture."""
    pages = [page for pack in packs for page in _pages(pack)]
    listed = [page.sections("frames", "frame", keyed_by="filename") for page, _ in pages]
    count = sum(map(len, listed))
    if not 0 < count <= MAX_FRAMES:
        raise packs[0].error(
            f"it lists {count:,} frames; export from 1 to {MAX_FRAMES:,}, "
            "as JSON (hash or array) or as Sparrow / Starling XML"
        )
    cuts = [[Cut(entry) for entry in page] for page in listed]
    rebuilt = sum(cut.size[0] * cut.size[1] for page in cuts for cut in page if not cut.is_whole)
    if rebuilt > MAX_REBUILT_PIXELS:
        raise packs[0].error(
            f"its trimmed and rotated frames unpack to {rebuilt:,} pixels; "
            f"the limit is {MAX_REBUILT_PIXELS:,}, so split the sheet"
        )
    textures, loaded = [], 0
    for (_, meta), page in zip(pages, cuts, strict=True):
        pixels = _page_pixels(meta)
        loaded += pixels.size // 4
        if loaded > MAX_PIXELS:
            raise meta.error(f"the sheet's images hold over {MAX_PIXELS:,} pixels; split it")
        image = Texture(pixels, smooth=smooth)
        textures += [cut.texture(pixels, image) for cut in page]
    return [cut for page in cuts for cut in page], textures


class Cut:
    """Where a frame lies in the sheet, and where that piece lay in the image that it came from."""

    def __init__(self, entry: Section) -> None:
        self.entry = entry
        frame, trim, source = map(entry.section, ("frame", "spriteSourceSize", "sourceSize"))
        x, y, width, height = map(frame.integer, "xywh")
        # Aseprite's inner padding is a clear border, which it counts in the piece but not in its source.
        across, down = width - trim.integer("w", width), height - trim.integer("h", height)
        padding = across // 2 if across == down and across > 0 and across % 2 == 0 else 0
        self.corner = x + padding, y + padding
        self.piece = width, height = width - 2 * padding, height - 2 * padding
        # Adobe Animate writes a blank frame as a piece of no size, with any inset and often no source size.
        self.inset = left, top = (trim.integer("x", 0), trim.integer("y", 0)) if width and height else (0, 0)
        # A piece that reaches past its source makes the frame grow to hold it.
        self.size = (
            max(source.integer("w", width), left + width, 1),
            max(source.integer("h", height), top + height, 1),
        )
        check_size(*self.size, GlcoreError, entry.where)
        self.rotated = entry.flag("rotated")
        self.is_whole = not self.rotated and self.piece == self.size

    def pivot(self) -> tuple[float, float]:
        """In fractions of its size."""
        entry, (width, height) = self.entry, self.size
        if "pivotX" in entry or "pivotY" in entry:  # Starling's is in pixels.
            return entry.number("pivotX", 0) / width, entry.number("pivotY", 0) / height
        pivot = entry.section("pivot" if "pivot" in entry else "anchor")
        return pivot.number("x", 0.5), pivot.number("y", 0.5)

    def texture(self, pixels: Pixels, image: Texture) -> Texture:
        """The frame, given the sheet as pixels and as a texture."""
        # A rotated piece is stored turned clockwise, but its size is listed as it was before turning.
        (x, y), (width, height) = self.corner, self.piece[::-1] if self.rotated else self.piece
        if x + width > image.width or y + height > image.height:
            raise self.entry.error(
                f"{width} x {height} pixels at ({x}, {y}) reach outside the {image.width} x {image.height} "
                "image; export the image and its list of frames together"
            )
        if self.is_whole:
            return image.region(x, y, width, height)
        piece = np.rot90(pixels[y : y + height, x : x + width], int(self.rotated))
        (left, top), (width, height) = self.inset, self.piece
        whole = np.zeros((self.size[1], self.size[0], 4), np.uint8)
        whole[top : top + height, left : left + width] = piece
        return Texture(whole, smooth=image.smooth)


def _pages(pack: Section) -> list[tuple[Section, Section]]:
    """For each image, the section that lists its frames and the one that names it. Phaser's are the same."""
    return [(page, page) for page in pack.sections("textures", "page")] or [(pack, pack.section("meta"))]


def _keep_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Aseprite can give several frames one name, and dropping any would shift every tag after it."""
    fields: dict[str, Any] = {}
    for number, (key, value) in enumerate(pairs):
        fields[f"{key} {number}" if key in fields else key] = value
    return fields


def _from_xml(content: bytes) -> dict[str, Any]:
    root, frames = fromstring(content.lstrip()), []
    for element in root.iter("SubTexture"):
        given = element.attrib
        # Here a rotated piece's size is listed as it lies, and the inset is negative.
        width, height = (
            ("height", "width") if given.get("rotated", "").lower() == "true" else ("width", "height")
        )
        source = {
            side: given[key] for side, key in (("w", "frameWidth"), ("h", "frameHeight")) if key in given
        }
        frame = {
            "filename": given.get("name", ""),
            "frame": {
                "x": given.get("x"),
                "y": given.get("y"),
                "w": given.get(width),
                "h": given.get(height),
            },
            "spriteSourceSize": {"x": -float(given.get("frameX", 0)), "y": -float(given.get("frameY", 0))},
            "sourceSize": source,
        }
        frames.append(given | frame)
    return {"frames": frames, "meta": {"image": root.get("imagePath", "")}}


def _page_pixels(meta: Section) -> Pixels:
    try:
        return meta.image("image")
    except FileNotFoundError as missing:
        # Aseprite may record where the image lay on the artist's machine, and Kenney's XML often has the name
        # that it had before the pair were renamed. Either way it lies beside this file.
        recorded = PureWindowsPath(meta.text("image"))
        if not (recorded.root or meta.file.suffix.lower() == ".xml"):
            raise
        name = recorded.name if recorded.root else meta.file.with_suffix(".png").name
        try:
            return Section({"image": name}, meta.file, meta.where).image("image")
        except FileNotFoundError:
            raise missing from None
