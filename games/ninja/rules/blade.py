"""Turns a pointer, keys or a gamepad into strokes of the sword and throws."""

from glcore import Input, Trail, Vec2, events

from .field import FIELD, STEP_SECONDS

TAP_PIXELS = 14  # a press that strays no further than this is a throw, and cuts nothing
RETICLE_PIXELS_PER_S = 640
RETICLE_RESPONSE = 0.3  # the share of the way to the wanted speed that it goes in a step
SWING_PIXELS = 260
SWING_STEPS = 8
SWING_REST_STEPS = 6
SWING_CURVE_PIXELS = 26

AIM = ("aim_left", "aim_right", "aim_up", "aim_down")
ACTIONS = {
    "Slash": "swing",
    "Throw": "throw",
    **{f"Aim {aim[4:]}": aim for aim in AIM},
    "Pause": "pause_game",
}


def bind(input: Input) -> None:
    """Name the game's actions."""
    for way, letter in (("left", "a"), ("right", "d"), ("up", "w"), ("down", "s")):
        input.bind(f"aim_{way}", way, letter, f"pad_stick_{way}", f"pad_{way}")
    input.bind("swing", "z", "j", "space", "slash", "pad_a", "pad_right_trigger")
    input.bind("throw", "x", "k", "pad_x", "pad_b", "pad_left_trigger")
    input.bind("pause_game", "escape", "p", "pause", "pad_start")


class Blade:
    """The sword's trail, and the reticle that players without a pointer steer."""

    def __init__(self) -> None:
        self.trail = Trail()
        self.reticle = self.previous_reticle = FIELD.center
        self.steered = False
        """Whether keys or a pad were used more recently than the pointer."""
        self.cutting = False
        """Whether the trail is a stroke, and not the wobble of a tap."""
        self.stroke_began = False
        self.throws: list[Vec2] = []
        """The points thrown at in this step."""
        self._pressed_at: Vec2 | None = None
        self._velocity = Vec2()
        self._swing = Vec2(1, 1).normalized()
        self._swing_step = SWING_STEPS + SWING_REST_STEPS

    def update(self, input: Input) -> None:
        """Take one step's input."""
        self.throws, self.stroke_began = [], False
        self._follow_pointer(input)
        self._follow_buttons(input)
        self.trail.update(STEP_SECONDS)

    def _follow_pointer(self, input: Input) -> None:
        self.trail.follow(input)
        for event in input.events:
            if not isinstance(event, events.PointerEvent) or event.id:
                continue
            position = Vec2(event.x, event.y)
            if isinstance(event, events.PointerDown):
                self._pressed_at, self.cutting, self.steered = position, False, False
            elif self._pressed_at is None:
                continue
            elif position.distance_to(self._pressed_at) > TAP_PIXELS:
                self._pressed_at, self.cutting, self.stroke_began = None, True, True
            elif isinstance(event, events.PointerUp):
                self.throws.append(position)
        if 0 not in input.pointers:
            self._pressed_at = None

    def _follow_buttons(self, input: Input) -> None:
        steer = input.vector(*AIM)
        self._velocity = self._velocity.lerp(steer * RETICLE_PIXELS_PER_S, RETICLE_RESPONSE)
        self.previous_reticle = self.reticle
        self.reticle = FIELD.inflated(-20).clamp(self.reticle + self._velocity * STEP_SECONDS)
        slashing = input.pressed("swing") or input.held("swing")
        self.steered |= bool(steer) or slashing or input.pressed("throw")
        if input.pressed("throw"):
            self.throws.append(self.reticle)

        self._swing_step += 1
        if slashing and self._swing_step >= SWING_STEPS + SWING_REST_STEPS:
            # It swings the way that the reticle is going, or else across the last cut.
            self._swing = steer.normalized() if steer else self._swing.rotated(100)
            self._swing_step, self.cutting, self.stroke_began = 0, True, True
            self.trail.clear()
        if self._swing_step <= SWING_STEPS:
            along = 2 * self._swing_step / SWING_STEPS - 1
            arc = Vec2(along * SWING_PIXELS / 2, along**2 * SWING_CURVE_PIXELS)
            self.trail.add(*self.reticle + arc.rotated(self._swing.angle))
