"""Programs for a software rasteriser, which runs every branch of one for every pixel.

One small ellipse would make the backdrop in its batch three times as slow. So a program has only what its
records need, and a mixed batch is drawn in runs, each of one family of kinds.
"""

import re
from functools import cache
from itertools import islice

from glcore.gpu import records

# A run costs about as much as a tenth of this many pixels, so one target's are a small part of a frame.
PIXELS_A_RUN = 16_384

# The kinds that share their fragment code, and the features that they can have.
_FAMILIES = [
    (sum(1 << kind for kind in kinds), sum(1 << feature for feature in features))
    for kinds, features in (
        ([records.SPRITE, records.GLYPH], [records.FLASHES]),
        ([records.DISC, records.BOX, records.LINE], [records.GRADIENTS]),
        ([records.TEXTURED_MESH, records.MESH, records.RIBBON], []),
        ([records.TILED], []),
        ([records.FILL], [records.GRADIENTS]),
        ([records.ELLIPSE], [records.GRADIENTS]),
    )
]
_FAMILY_OF_STATE = bytes(
    sum(number for number, (kinds, _) in enumerate(_FAMILIES) if kinds >> (state & records.KIND) & 1)
    for state in range(256)
)
_RUN = re.compile(b"|".join(b"%c+" % number for number in range(len(_FAMILIES))))
_STATE_BYTE = 16  # the lowest of a record's `state`

Run = tuple[int, int, int]  # its first record, its end, and the kinds of its program


@cache
def program_kinds(kinds: int) -> int:
    """Mixed kinds are rounded up to whole families, or there would be too many programs to compile."""
    return kinds if kinds.bit_count() == 1 else kinds | sum(own for own, _ in _FAMILIES if own & kinds)


@cache
def is_mixed(kinds: int) -> bool:
    """Whether some of a batch's records could do with less than its whole program."""
    return all(kinds & ~(own | features) for own, features in _FAMILIES)


def split(quads: memoryview, kinds: int, most: int) -> list[Run]:
    """A batch's runs. Whatever follows the first `most` is left mixed: backdrops come early."""
    families = quads[_STATE_BYTE :: records.QUAD.itemsize].tobytes().translate(_FAMILY_OF_STATE)
    runs, done = [], 0
    for run in islice(_RUN.finditer(families), most):
        first, done = run.span()
        own, features = _FAMILIES[families[first]]
        runs.append((first, done, own | kinds & features))
    return runs if done == len(families) else [*runs, (done, len(families), program_kinds(kinds))]
