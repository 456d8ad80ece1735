"""The keys that switch fullscreen, in a window and in a simulation alike."""

from glcore.runtime.game import Game
from glcore.window.events import Event, Focus, Fullscreen, Press, Release


def has_window_keys(game: Game) -> bool:
    """Whether F3, F11, F12 and Alt+Enter are glcore's."""
    return game.window_keys is not False  # A game may have an attribute of its own by this name.


class FullscreenKeys:
    """Finds F11 and Alt+Enter among the player's events."""

    def __init__(self) -> None:
        self._alt_keys: set[str] = set()

    def translate(self, event: Event, game: Game, fullscreen: bool) -> list[Event]:
        """The events that stand for `event`. Alt+Enter does not press Enter, or a menu would choose."""
        match event:
            case Press("left_alt" | "right_alt" as name):
                self._alt_keys.add(name)
            case Release(name):
                self._alt_keys.discard(name)
            case Focus(False):
                self._alt_keys.clear()
            case Press("f11") if has_window_keys(game):
                return [Fullscreen(not fullscreen), event]
            case Press("enter" | "kp_enter") if self._alt_keys and has_window_keys(game):
                return [Fullscreen(not fullscreen)]
        return [event]
