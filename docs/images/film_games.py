"""Films the README's picture: the three demo pilots, side by side. Run it from anywhere."""

from pathlib import Path

import numpy as np
from PIL import Image

import glcore
from glcore.cli.games import load_game

HEIGHT = 240
FRAMES, STEPS_A_FRAME = 70, 3
TAKES = [("racer", 660, {}), ("shooter", 620, {"stage": 4}), ("ninja", 540, {})]  # game, first step, settings


def film(name: str, first_step: int, settings: dict[str, int]) -> list[Image.Image]:
    """One game's frames, scaled to the common height."""
    frames = []
    with glcore.simulate(load_game(name)(**settings), demo=True) as sim:
        sim.step(first_step)
        for _ in range(FRAMES):
            sim.step(STEPS_A_FRAME)
            frame = Image.fromarray(sim.frame()[..., :3])
            frames.append(
                frame.resize((frame.width * HEIGHT // frame.height, HEIGHT), Image.Resampling.LANCZOS)
            )
    return frames


if __name__ == "__main__":
    rows = zip(*(film(*take) for take in TAKES), strict=True)
    first, *rest = (Image.fromarray(np.hstack(row)) for row in rows)
    milliseconds = STEPS_A_FRAME * 1000 // 60
    path = Path(__file__).with_name("games.webp")
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, quality=55)
