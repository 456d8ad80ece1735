"""Times to beat, worked out from the shape of the road so that players' courses have them too."""

import math

import numpy as np

from .race import STEPS_PER_SECOND
from .road import Road

STRAIGHT_PIXELS_PER_S = 250
SECONDS_PER_RADIAN = 0.135
STANDING_START_SECONDS = 0.5
MARGINS = {"gold": 1.0, "silver": 1.18, "bronze": 1.5}


def medal_steps(road: Road) -> dict[str, int]:
    """The longest that a race may take for each medal, best first, in whole half seconds."""
    length = len(road.points) * road.spacing
    turning = float(np.abs(road.curvature).sum()) * road.spacing
    lap = length / STRAIGHT_PIXELS_PER_S + turning * SECONDS_PER_RADIAN
    race = lap * road.course.laps + STANDING_START_SECONDS
    return {name: math.ceil(2 * race * margin) * STEPS_PER_SECOND // 2 for name, margin in MARGINS.items()}


def medal_for(steps: int | None, targets: dict[str, int]) -> str | None:
    """The best medal that a race's time earns."""
    return next((name for name, limit in targets.items() if steps is not None and steps <= limit), None)
