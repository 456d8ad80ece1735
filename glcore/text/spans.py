"""Rich text: strings, textures and spans, and the flat list of parts that they come to."""

import reprlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from glcore.base import arguments
from glcore.base import color as colors
from glcore.base.color import Color
from glcore.base.signatures import ConstructorSignature
from glcore.images.texture import Texture
from glcore.text import characters
from glcore.text.metrics import Metrics

if TYPE_CHECKING:
    from glcore.text.typeface import Typeface

MAX_TEXT_LENGTH = 1_000_000
MAX_DEPTH = 32
INHERITED = -1
ICON_CHARACTER = "\ufffc"  # Unicode's own stand-in for a picture in text


class Part:
    """A string or an icon, with its look. What the call that draws it decides is None or INHERITED."""

    def __init__(
        self, text: str, icon: Texture | None, color: int, metrics: Metrics | None, size: float
    ) -> None:
        self.text, self.icon, self.color, self.metrics, self.size = text, icon, color, metrics, size


class Span:
    """Text in a colour, font or size of its own. What it leaves as None comes from the text around it.

    `text` is a string, a texture, or a list of those and of other spans. A texture is as tall as the size,
    and only a span's `color` tints it. A span never changes.
    """

    __signature__ = ConstructorSignature()

    def __init__(
        self,
        text: "RichText",
        color: Color | None = None,
        *,
        font: "Typeface | None" = None,
        size: float | None = None,
    ) -> None:
        """Check and keep the parts."""
        tint = INHERITED if color is None else colors.packed(color)
        metrics = None if font is None else metrics_of(font)
        em = INHERITED if size is None else arguments.length("size", size)
        self._parts: list[Part] = []
        _flatten(text, Part("", None, tint, metrics, em), self._parts, 0)
        self._made_from = tuple(text) if isinstance(text, list) else text, color, font, size

    @property
    def text(self) -> Any:
        """What it holds."""
        return self._made_from[0]

    @property
    def color(self) -> Color | None:
        """Its colour, as given."""
        return self._made_from[1]

    @property
    def font(self) -> "Typeface | None":
        """Its font."""
        return self._made_from[2]

    @property
    def size(self) -> float | None:
        """Its size, in logical pixels."""
        return self._made_from[3]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Span) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(joined(self._parts))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, self._made_from

    def __repr__(self) -> str:
        given = zip(("color", "font", "size"), self._made_from[1:], strict=True)
        options = "".join([f", {name}={value!r}" for name, value in given if value is not None])
        return f"Span({self.text!r}{options})"


RichText: TypeAlias = str | Span | Texture | Sequence["RichText"]


def count_characters(text: RichText) -> int:
    """How many characters a reader counts, and so the `reveal` that shows them all. A texture is one."""
    return len(characters.boundaries(characters.with_plain_line_ends(joined(parts_of(text))))) - 1


def metrics_of(font: Any) -> Metrics:
    """Refuse what is not a font."""
    metrics = getattr(font, "metrics", None)
    if not isinstance(metrics, Metrics):
        raise TypeError(f"font is {font!r}; load it once with glcore.Font(path), or use a BitmapFont")
    return metrics


def parts_of(text: Any) -> list[Part]:
    """Any text as parts, none of them empty."""
    parts: list[Part] = []
    _flatten(text, UNSTYLED, parts, 0)
    return parts


def joined(parts: list[Part]) -> str:
    """The characters of all the parts."""
    length = 0
    for part in parts:
        length += len(part.text)
    if length > MAX_TEXT_LENGTH:
        raise ValueError(f"the text has {length:,} characters; the limit is {MAX_TEXT_LENGTH:,}")
    return "".join([part.text for part in parts])


def _flatten(item: Any, outer: Part, parts: list[Part], depth: int) -> None:
    if isinstance(item, str):
        text = item if type(item) is str else str.__str__(item)  # An enum's member is its value.
        if text:
            parts.append(Part(text, None, outer.color, outer.metrics, outer.size))
    elif isinstance(item, Span):
        span = item
        for part in span._parts:
            parts.append(_within(part, outer))
    elif isinstance(item, Part):
        parts.append(item)
    elif isinstance(item, Texture):
        parts.append(Part(ICON_CHARACTER, item, outer.color, outer.metrics, outer.size))
    elif not isinstance(item, (list, tuple)):
        raise TypeError(
            f"the text {'holds' if depth else 'is'} {reprlib.repr(item)}; it must be a str, or a list of "
            "strings, spans and textures, so use str() or an f-string"
        )
    elif depth == MAX_DEPTH:
        raise ValueError(f"the text has lists more than {MAX_DEPTH} deep, or one that holds itself")
    else:
        for inner in item:
            _flatten(inner, outer, parts, depth + 1)
    if len(parts) > MAX_TEXT_LENGTH:
        raise ValueError(f"the text has over {MAX_TEXT_LENGTH:,} characters, which is the limit")


def _within(part: Part, outer: Part) -> Part:
    if outer is UNSTYLED:
        return part
    color = outer.color if part.color == INHERITED else part.color
    size = outer.size if part.size == INHERITED else part.size
    return Part(part.text, part.icon, color, part.metrics or outer.metrics, size)


def _rebuilt(text: Any, color: Any, font: Any, size: Any) -> Span:
    return Span(text, color, font=font, size=size)


UNSTYLED = Part("", None, INHERITED, None, INHERITED)
