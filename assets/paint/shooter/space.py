"""A nebula and a planet for each stage. They stay dark, and clear of the hues of ship, enemies and shots."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from .shading import Field, Ramp, centres, dither_like, lit, shaded, stacked

NEBULA_SIZE = (320, 320)
PLANET_SIZE = (176, 128)


class Sky(NamedTuple):
    """One stage's colours and planet."""

    seed: int
    haze: str
    cloud: str
    planet: str
    radius: int
    ringed: bool


SKIES = (
    Sky(
        11,
        "#080720 #0e0c30 #151244 #1d1a58 #27246c #33307e",
        "#101844 #132252 #163062 #1a4272 #225c84 #3c8498",
        "#0a0c2a #161e48 #283464 #404c7c #606890 #8888a0 #b4acac",
        38,
        True,
    ),
    Sky(
        23,
        "#040c18 #061624 #082232 #0b3040 #10404e #17525a",
        "#0c1c3c #122c52 #174266 #1c5c76 #267a82 #48a090",
        "#06121f #0e2638 #1a3e54 #285468 #3c7080 #5c9094 #84b0a8",
        52,
        False,
    ),
    Sky(
        8,
        "#0a0618 #120a28 #1b0f38 #251546 #301c54 #3c2562",
        "#1c143c #2a204a #3c3054 #544458 #725c58 #98805c",
        "#120c24 #241c3a #3c304a #5c4850 #806454 #a48860 #c4b080",
        42,
        True,
    ),
    Sky(
        31,
        "#04030e #070618 #0b0922 #100d2e #16123a #1c1846",
        "#0a0c28 #0e1436 #131e46 #192a56 #203866 #2c4a78",
        "#050512 #0a0c22 #121834 #1c2648 #28385c #3a4e72 #546a8a",
        58,
        False,
    ),
)


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    nebulae = {f"nebula{n}": _nebula(sky).convert("RGB").quantize(16) for n, sky in enumerate(SKIES, 1)}
    return nebulae | {f"planet{n}": _planet(sky) for n, sky in enumerate(SKIES, 1)}


def _noise(rng: np.random.Generator, size: tuple[int, int], smoothness: float) -> Field:
    """Cloudy values with a mean of 0 and a deviation of 1."""
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(size[0]), np.fft.fftfreq(size[1])))
    spectrum = np.fft.fft2(rng.normal(size=size[::-1])) / (frequency + 0.012) ** smoothness
    field = np.fft.ifft2(spectrum).real
    return np.asarray((field - field.mean()) / field.std())


def _nebula(sky: Sky) -> Image.Image:
    rng = np.random.default_rng(sky.seed)
    x, y = centres(*NEBULA_SIZE)
    # Signed distance from a river of gas that winds across the picture.
    across = (x - 160 + (y - 170) * (0.75 if sky.ringed else -0.7) + 34 * np.sin(y / 44 + sky.seed)) / 100
    haze = 0.16 + 0.55 * np.exp(-(across**2) * 0.8) + 0.15 * _noise(rng, NEBULA_SIZE, 2.1)
    layers = [shaded(haze, sky.haze.split(), dither=0.8)]
    for offset, width, brightness in ((0.1, 0.55, 0.72), (-1.5, 0.5, 0.45), (1.6, 0.55, 0.45)):
        density = np.exp(-(((across - offset) / width) ** 2)) + 0.2 * _noise(rng, NEBULA_SIZE, 2.55) - 0.52
        relief = 3 * np.gradient(density, axis=0) + 2 * np.gradient(density, axis=1)
        level = brightness * (density * 1.25 + relief * 1.5) + 0.08
        layers.append(shaded(level, sky.cloud.split(), density + 0.1 * dither_like(x) > 0, dither=0.7))
    dust = 0.3 * _noise(rng, NEBULA_SIZE, 2.2) + np.exp(-(((across - 0.45) / 0.3) ** 2)) - 0.85
    layers.append(shaded(0.45 - dust, sky.haze.split(), dust + 0.12 * dither_like(x) > 0, dither=0.7))
    return stacked(*layers)


def _planet(sky: Sky) -> Image.Image:
    rng = np.random.default_rng(sky.seed)
    ramp: Ramp = sky.planet.split()
    x, y = centres(*PLANET_SIZE)
    point = (x - PLANET_SIZE[0] / 2 + 1j * (y - PLANET_SIZE[1] / 2)) / sky.radius
    tilted, inside = point * np.exp(0.35j), abs(point) < 1
    light = (lit(point.real, point.imag) - 0.22).clip(0) * 1.25
    if sky.ringed:
        latitude = tilted.imag - 0.25 * np.sqrt((1 - abs(point) ** 2).clip(0))
        latitude += 0.025 * _noise(rng, PLANET_SIZE, 2)
        surface = 0.1 * np.sin(latitude * 15) + 0.08 * np.sin(latitude * 27 + 1)
    else:
        surface = 0.09 * _noise(rng, PLANET_SIZE, 1.8) + _craters(rng, point)
    air = shaded(1.6 - 16 * (abs(point) - 1), [ramp[4] + "00", ramp[4] + "20", ramp[4] + "48"])
    globe = shaded(light * (0.9 + 1.3 * surface) + 0.04, ramp, inside, dither=0.6)
    if not sky.ringed:
        return stacked(air, globe)
    orbit = np.hypot(tilted.real, tilted.imag / 0.27)
    ring = (orbit > 1.3) & (orbit < 2.0) & (abs(orbit - 1.72) > 0.04) & ~(inside & (tilted.imag < 0))
    return stacked(air, globe, shaded(0.55 + 0.12 * np.sin(orbit * 16) - 0.12 * point.real, ramp, ring, 0.4))


def _craters(rng: np.random.Generator, point: Field) -> Field:
    relief = np.zeros(point.shape)
    for number in range(22):
        centre = 0.95 * np.sqrt((number + 0.5) / 22) * np.exp(2.4j * number)
        local = (point - centre) / rng.uniform(0.05, 0.17)
        slope = 0.6 * local.real + 0.8 * local.imag
        relief += np.where(abs(local) < 1, 0.26 * slope - 0.14, np.where(abs(local) < 1.25, -0.12 * slope, 0))
    return relief
