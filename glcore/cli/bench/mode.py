"""The two ways to measure: "raster" times whole frames, and "cpu" has Mesa skip the drawing."""

import os

import glcore

CPU_VARIABLES = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
MEANINGS = {
    "cpu": "Mesa skips drawing and buffer copies, which leaves the library's own cost",
    "raster": "whole frames, drawing included",
}


def enter_cpu_mode() -> None:
    """Mesa reads these once, so call this before the process opens its first canvas."""
    os.environ.update(CPU_VARIABLES)
    with glcore.offscreen(1, 1) as gfx:
        if mode_of(gfx) != "cpu":
            raise glcore.GlcoreError(
                f"CPU mode needs a Mesa driver, and {gfx.driver.renderer} went on drawing; "
                "time whole frames instead"
            )


def mode_of(gfx: "glcore.Canvas") -> str:
    """Find out by trying, since drivers other than Mesa ignore the variables."""
    probe = (251, 3, 127, 255)
    gfx.clear(probe)
    return "raster" if tuple(gfx.read()[0, 0]) == probe else "cpu"
