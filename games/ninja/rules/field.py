"""The playing field, in pixels."""

from glcore import Rect, Vec2

WIDTH, HEIGHT = 960, 540
FIELD = Rect(0, 0, WIDTH, HEIGHT)
GROUND_Y = 468
HERO = Vec2(128, GROUND_Y - 56)
HERO_RADIUS = 30
STEP_SECONDS = 1 / 60
