"""How the car moves."""

import math
from typing import NamedTuple

from glcore import Vec2, collide

from .road import KERB_PIXELS, WALL_PIXELS, Road

THRUST_PIXELS_PER_S2 = 335
TURN_DEGREES_PER_S = 225
FULL_TURN_PIXELS_PER_S = 110  # a slower car turns less, down to half when it stands
STEERING_PER_S = 16  # how quickly the wheels follow the keys
# Rates at which speed decays. Grip acts only sideways, and is weak enough for the tail to step out.
DRAG_PER_S = 1.0
GRIP_PER_S = 3.1
BRAKE_PER_S = 3.0
GRASS_PER_S = 2.4
WALL_RESTITUTION = 0.45
WALL_GRAZE_PER_S = 2.0
RADIUS_PIXELS = 10


class Drive(NamedTuple):
    """What the driver asks for: `steer` from -1 (left) to 1, and the pedals from 0 to 1."""

    steer: float = 0.0
    throttle: float = 0.0
    brake: float = 0.0


class Pose(NamedTuple):
    """Where a car is, and its heading in degrees."""

    position: Vec2
    heading: float

    def toward(self, other: "Pose", fraction: float) -> "Pose":
        """The pose part of the way to another."""
        turn = math.remainder(other.heading - self.heading, 360)
        return Pose(self.position.lerp(other.position, fraction), self.heading + turn * fraction)


class Bump(NamedTuple):
    """A hit on a wall: where, which way the wall faces, and how fast the car went into it."""

    position: Vec2
    normal: Vec2
    speed: float


class Car:
    """A car with inertia: the throttle pushes along its heading, and velocity persists and decays."""

    def __init__(self, position: Vec2, heading: float) -> None:
        self.position, self.heading = position, heading
        self.previous = self.pose
        self.velocity = Vec2()
        self.drive = Drive()
        self.wheel = 0.0
        """How far the front wheels are turned, from -1 to 1."""
        self.on_grass = False
        self.bump: Bump | None = None
        """The hit in the latest step, if there was one."""

    @property
    def pose(self) -> Pose:
        """Where the car is now."""
        return Pose(self.position, self.heading)

    @property
    def slide(self) -> float:
        """Sideways speed, in pixels a second."""
        return abs(self.velocity.rotated(-self.heading).y)

    def move(self, drive: Drive, road: Road, dt: float) -> None:
        """Advance by one step."""
        self.previous, self.drive = self.pose, drive
        self.wheel += (drive.steer - self.wheel) * STEERING_PER_S * dt
        bite = 0.5 + 0.5 * min(self.velocity.length / FULL_TURN_PIXELS_PER_S, 1)
        self.heading += self.wheel * bite * TURN_DEGREES_PER_S * dt

        forward, sideways = self.velocity.rotated(-self.heading)
        forward += drive.throttle * THRUST_PIXELS_PER_S2 * dt
        sideways *= math.exp(-GRIP_PER_S * dt)
        drag = DRAG_PER_S + drive.brake * BRAKE_PER_S + self.on_grass * GRASS_PER_S
        self.velocity = Vec2(forward, sideways).rotated(self.heading) * math.exp(-drag * dt)
        self.position += self.velocity * dt
        self._meet_ground(road, dt)

    def _meet_ground(self, road: Road, dt: float) -> None:
        offset = road.offset(self.position)
        self.on_grass = offset.length > KERB_PIXELS
        self.bump = None
        depth = offset.length + RADIUS_PIXELS - WALL_PIXELS
        if depth > 0:
            normal = -offset.normalized()
            self.position += normal * depth
            self.bump = Bump(self.position - normal * RADIUS_PIXELS, normal, -self.velocity.dot(normal))
            bounced = collide.bounce(self.velocity, normal, WALL_RESTITUTION)
            self.velocity = bounced * math.exp(-WALL_GRAZE_PER_S * dt)
