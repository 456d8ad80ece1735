"""glcore: the very scenes of `glcore bench`."""

import glcore
from glcore.cli.bench import drawing
from glcore.cli.bench.workloads import HEIGHT, WIDTH


def Stage() -> glcore.Canvas:  # noqa: N802
    """A canvas already has everything that a stage needs."""
    return glcore.offscreen(WIDTH, HEIGHT)


SCENES = drawing.SCENES | {
    "immediate-unpacked": drawing.immediate,
    "styled-unpacked": drawing.styled,
    "particles-by-hand": drawing.particles,
}
