"""The game's actions, and what they are bound to at first."""

import glcore

MOVES = ("move_left", "move_right", "move_up", "move_down")
ACTIONS = {f"Move {move[5:]}": move for move in MOVES} | {
    "Fire": "fire",
    "Pause": "pause_game",
    "Mute": "mute",
}


def bind(input: glcore.Input) -> None:
    """Name the actions."""
    for way, letter in {"left": "a", "right": "d", "up": "w", "down": "s"}.items():
        input.bind(f"move_{way}", way, letter, f"pad_stick_{way}", f"pad_{way}")
    input.bind("fire", "space", "z", "mouse_left", "pad_a", "pad_right_trigger")
    input.bind("pause_game", "escape", "pause", "mouse_right", "pad_start")
    input.bind("mute", "m")
