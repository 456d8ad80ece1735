"""The demo driver. It looks at the race, and plays through the controls as a person would."""

import math

import numpy as np

from glcore import Controls

from .rules.race import Race

LOOK_AHEAD_PIXELS = 26
LOOK_AHEAD_SECONDS = 0.27
SLIDE_CORRECTION = 0.55  # the share of its slide that it steers against
FULL_LOCK_DEGREES = 16
LIFT_DEGREES = 62  # when it points this far from where it should, it comes off the throttle
CORNER_PIXELS_PER_S2 = 900
BRAKING_SECONDS = 0.3


def drive(race: Race, controls: Controls, daring: float = 1) -> None:
    """Chase a point a little way up the road. `daring`, near 1, scales the speed through corners."""
    car, road = race.car, race.road
    speed = car.velocity.length
    here, gate = _progress(race)
    ahead = round((LOOK_AHEAD_PIXELS + LOOK_AHEAD_SECONDS * speed) / road.spacing)
    # Level with a checkpoint and still not through it, the car has gone wide and must go back.
    target = road.point(here + ahead) if here < gate else race.course.checkpoints[race.next_checkpoint]
    bearing = (target - car.position).angle
    slide = math.remainder(bearing - car.velocity.angle, 360) * min(speed / 150, 1)
    error = math.remainder(bearing + SLIDE_CORRECTION * min(max(slide, -60), 60) - car.heading, 360)
    steer = min(max(error / FULL_LOCK_DEGREES, -1), 1)
    controls.analog("steer_left", max(-steer, 0))
    controls.analog("steer_right", max(steer, 0))

    coming = np.arange(here, here + 2 + round(BRAKING_SECONDS * speed / road.spacing))
    bend = float(np.abs(road.curvature.take(coming, mode="wrap")).max())
    too_fast = speed**2 * bend > CORNER_PIXELS_PER_S2 * daring**2 and speed > 90
    controls.hold("throttle", not too_fast and abs(error) < LIFT_DEGREES)


def _progress(race: Race) -> tuple[int, int]:
    """The indices of the road beside the car and at the next checkpoint.

    Only the stretch that leads there counts, as a road may cross itself.
    """
    road, number = race.road, race.next_checkpoint
    gate = int(road.gates[number])
    first = (int(road.gates[number - 1]) if number else 0) - round(1.5 * race.course.radius / road.spacing)
    stretch = road.points.take(np.arange(first, gate + 1), mode="wrap")
    return first + int(np.abs(stretch - complex(*race.car.position)).argmin()), gate
