"""TrueType and OpenType fonts: a face, and others to fall back on."""

import os
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from glcore.base import arguments
from glcore.base.checks import in_range
from glcore.base.errors import GlcoreError
from glcore.images.sources import Filter, View
from glcore.text import characters, color_glyphs, ink
from glcore.text.face import Face, script_of
from glcore.text.ink import Ink
from glcore.text.metrics import Metrics
from glcore.text.typeface import ShapedGlyph, Traits, Typeface

FontLike: TypeAlias = "str | os.PathLike[str] | Font"

_OVERSAMPLED_UP_TO = 48  # texels; below this, whole-pixel spacing looks uneven
_THICK = 0.1  # ems of outline
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"


class Font(Typeface):
    """A TTF, OTF or TTC file. A character that it lacks comes from the first `fallback` font that has it.

    `index` picks a face of a collection. `weight` sets a variable font, and any fallback given as a path,
    from 1 to 1000; they open at 400. `smooth=False` suits pixel fonts: hard-edged glyphs, drawn at the text's
    size and enlarged as pixel art.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        fallback: "FontLike | Iterable[FontLike]" = (),
        smooth: bool = True,
        index: int = 0,
        weight: float | None = None,
    ) -> None:
        super().__init__()
        weight = None if weight is None else in_range("weight", weight, 1, 1000)
        first = Face(Path(path), arguments.whole_number("index", index), weight)
        if weight is not None:
            _check_weight(first, weight)
        self._faces: list[Face] = [first]
        for other in [fallback] if isinstance(fallback, str | os.PathLike | Typeface) else fallback:
            if not isinstance(other, str | os.PathLike | Font):
                raise TypeError(f"fallback has {other!r}; each must be a Font or the path of one")
            self._faces += other._faces if isinstance(other, Font) else [Face(Path(other), 0, weight)]
        self._smooth, self._filter = smooth, Filter.LINEAR if smooth else Filter.NEAREST
        # A label's outlines need its glyphs, just before those are wanted themselves.
        self._recent_body = lru_cache(maxsize=16)(self._body)
        self.metrics = Metrics(self, first.ascent, first.line_height, follows_zoom=smooth)

    @staticmethod
    def default(
        *, bold: bool = False, italic: bool = False, fallback: "FontLike | Iterable[FontLike]" = ()
    ) -> "Font":
        """Roboto, which covers Latin, Greek and Cyrillic: what `gfx.text` uses by default.

        With a `fallback` it is a new font, so keep it.
        """
        roboto = _roboto("Bold" * bold + "Italic" * italic or "Regular")
        return Font(roboto._faces[0].path, fallback=fallback) if fallback else roboto

    def __repr__(self) -> str:
        return f"<Font {self._faces[0].path.name}>"

    def has(self, string: str) -> bool:
        """Whether it, or a fallback, has a glyph for each character that shows."""
        shown = map(characters.visible_part, characters.clusters(string))
        return all(not part.strip() or _covers(self._face(part), part) for part in shown)

    def plain_glyph(self, character: str, text: str) -> tuple[Any, float]:
        """See `Typeface`."""
        face = self._face(character)
        glyph, advance = face.plain_glyph(character)
        return None if character.isspace() else (face, glyph), advance

    def kerning(self, first: str, second: str) -> float:
        """See `Typeface`."""
        face = self._face(first)
        return face.kerning(first, second) if face is self._face(second) else 0.0

    def shape(
        self, face: Any, script: str, text: str, start: int, length: int, is_reversed: bool
    ) -> list[ShapedGlyph]:
        """See `Typeface`."""
        return (face or self._faces[0]).shape(script, text, start, length, is_reversed)

    def face_and_script(self, cluster: str) -> tuple[Any, str]:
        """See `Typeface`."""
        return self._face(characters.visible_part(cluster), cluster), script_of(cluster)

    def carries_on(self, face: Any, traits: Traits) -> bool:
        """Digits and punctuation stay in the first face, if it has them, as they do in a browser."""
        if face is None or face.is_colored or traits.face.is_colored:
            return False
        return (traits.cluster.isspace() or traits.face is not self._faces[0]) and face.has(traits.cluster)

    def line_room(self, face: Any, script: str) -> tuple[float, float]:
        """Scripts that stack their letters need the room that their own font gives them."""
        first = self._faces[0]
        if face is None or face.is_colored or script in characters.PLAIN_SCRIPTS:
            face = first
        ascent = max(first.ascent, face.ascent)
        return ascent, ascent + max(first.line_height - first.ascent, face.line_height - face.ascent)

    def oversampling(self, texels: float) -> int:
        """Small glyphs are three times as wide, so that they can land at any x."""
        return 3 if self._smooth and 2 < texels <= _OVERSAMPLED_UP_TO else 1

    def is_colored(self, glyph: int) -> bool:
        """See `Typeface`."""
        face, number = self.metrics.sources[glyph]
        return bool(face.is_colored and color_glyphs.has_color(face.shaper, number))

    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """See `Typeface`. A colour glyph has no outline."""
        face, number = self.metrics.sources[glyph]
        try:
            if self.is_colored(glyph):
                return None if outline else self._color_image(face, number, texels)
            return face.outlines and self._image(face, number, texels, outline)
        except OSError as error:
            raise GlcoreError(
                f"the font {face.path} is damaged at glyph {number} ({error}); use another"
            ) from None

    def _face(self, shown: str, cluster: str = "") -> Face:
        """The first face that has a whole cluster, so that a letter and its marks are never parted."""
        if len(self._faces) == 1:
            return self._faces[0]
        faces = [face for face in self._faces if _covers(face, shown)]
        if shown.isspace():  # An emoji font's space is as wide as an emoji.
            faces = [face for face in faces if face is self._faces[0] or not face.is_colored]
        elif len(faces) > 1:
            # Unicode gives the emoji that are in colour by default a double width. Flags lie above those.
            is_emoji = unicodedata.east_asian_width(shown[0]) == "W" or shown[0] >= "\U0001f1e6"
            if _AS_TEXT in cluster or _AS_EMOJI in cluster or is_emoji:
                faces.sort(key=lambda face: face.is_colored == (_AS_TEXT in cluster))
        return faces[0] if faces else self._face(shown[0], cluster) if len(shown) > 1 else self._faces[0]

    def _image(self, face: Any, number: int, texels: float, outline: float) -> View | None:
        fine = self.oversampling(texels)
        body = self._recent_body(face, number, texels)
        if body is None:
            return None
        coverage, left, top = body
        if outline and not self._smooth:
            width = max(round(outline), 1)
            coverage, left, top = ink.hard_outline(coverage, width), left - width, top - width
        elif outline:
            grown = face.outlines.draw(number, texels * fine, outline * fine, False)
            if outline > _THICK * texels:
                # FreeType leaves specks where a stroke closes a counter. A square inside the pen covers them.
                solid = face.outlines.draw(number, texels * fine, 0, False).within(*grown.box)
                grown = grown._replace(
                    coverage=np.maximum(grown.coverage, ink.grown(solid, int(0.7 * outline * fine)))
                )
            coverage, left, top = framed = _framed(grown, fine)
            # An outline is hollow, or it would show through the text of a picture that is fading.
            coverage[body.within(*framed.box) == 255] = 0
        return ink.glyph_view(ink.white(coverage), left, top, self._filter)

    def _body(self, face: Any, number: int, texels: float) -> Ink | None:
        fine = self.oversampling(texels)
        body = face.outlines.draw(number, texels * fine, 0, not self._smooth)
        return _framed(body, fine) if body.coverage.size else None

    def _color_image(self, face: Face, number: int, texels: float) -> View | None:
        fine = self.oversampling(texels)
        drawn = color_glyphs.draw(face.shaper, number, texels * fine / face.units, texels / face.units)
        if drawn is None:
            return None
        pixels = np.pad(drawn[0], ((1, 1), (fine, fine), (0, 0)))
        pixels = ink.widened(pixels.astype(np.uint16), 1, 4) if fine > 1 else pixels
        return ink.glyph_view(np.ascontiguousarray(pixels), drawn[1] - fine, drawn[2] - 1, self._filter)


@cache
def _roboto(style: str) -> Font:
    # The newer fontpkg-roboto has a third of the characters, and hints that would move every pixel.
    return Font(Path(__file__).parent / "roboto" / f"Roboto-{style}.ttf")


def _covers(face: Face, shown: str) -> bool:
    """HarfBuzz takes a letter apart if the font has only its parts."""
    return face.has(shown) or face.has(unicodedata.normalize("NFD", shown))


def _framed(drawn: Ink, fine: int) -> Ink:
    """Ink that was drawn `fine` times as large, with a row to a texel. A clear border softens turned text."""
    left, top, right, bottom = drawn.box
    left, top = (left // fine - 1) * fine, (top // fine - 1) * fine
    coverage = drawn.within(left, top, (1 - -right // fine) * fine, (1 - -bottom // fine) * fine)
    if fine == 1:
        return Ink(coverage, left, top)
    rows = coverage[::3].astype(np.uint16)
    rows += coverage[1::3]
    rows += coverage[2::3]
    return Ink(ink.widened(rows, 3), left, top // fine)


def _check_weight(face: Face, weight: float) -> None:
    if face.weights is None and weight != face.weight:
        raise ValueError(
            f"weight is {weight:g}, but {face.path} is not a variable font, and has only {face.weight:g}; "
            "load the file of the weight that you want"
        )
    if face.weights is not None and not face.weights[0] <= weight <= face.weights[1]:
        lightest, boldest = face.weights
        raise ValueError(f"weight is {weight:g}, but {face.path} runs from {lightest:g} to {boldest:g}")
