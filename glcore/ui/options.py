"""The options that every game has, saved from one run to the next."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from glcore.base.checks import in_range
from glcore.ui.key_binding import KeyBinding, Names
from glcore.ui.rows import Button, Row, Slider, Toggle

if TYPE_CHECKING:
    from glcore.runtime.game import Game
    from glcore.runtime.input import Input

STORAGE_KEY = "options"
_VOLUMES = {"music_volume": "Music", "effects_volume": "Effects"}


class Options:
    """Music, effects, fullscreen and controls. Make one in the game's `start`, after binding its actions.

    That applies what the player chose last time. `controls` maps a label to each action that they may rebind.
    """

    def __init__(self, game: Game, controls: Mapping[str, str] | None = None) -> None:
        self._game, self._controls = game, dict(controls or {})
        self._default_bindings = {action: game.input.binding(action) for action in self._controls.values()}
        self._default_fullscreen = bool(game.fullscreen)
        # A value that was edited into nonsense, or an action that the game no longer has, is passed over.
        saved = self._saved()
        for name in _VOLUMES:
            with suppress(KeyError, TypeError, ValueError):
                setattr(game.audio, name, in_range(name, saved[name], 0, 1))
        game.fullscreen = self._saved_fullscreen()
        for action in self._default_bindings:
            if isinstance(names := saved.get(f"controls/{action}"), list):
                with suppress(TypeError, ValueError):
                    game.input.bind(action, *names)

    def rows(self) -> list[Row]:
        """New rows for a `Menu`. What the player changes in them takes effect, and is saved, at once."""
        game = self._game
        rows: list[Row] = [
            Slider(label, min(getattr(game.audio, name), 1), partial(self._set, game.audio, name))
            for name, label in _VOLUMES.items()
        ]
        rows.append(_FullscreenToggle(game, partial(self._set, game, "fullscreen"), self._saved_fullscreen()))
        for label, action in self._controls.items():
            rows.append(KeyBinding(label, action, partial(self._save_binding, action)))
        for row in rows:
            row._begin_step(game.input)  # so that the values show before the menu's first update
        return [*rows, Button("Reset controls", self.reset_controls)] if self._controls else rows

    def reset_controls(self) -> None:
        """Go back to the bindings that the game began with."""
        for action, names in self._default_bindings.items():
            self._game.input.bind(action, *names)
            self._saved().pop(f"controls/{action}", None)

    def _saved(self) -> dict[str, Any]:
        saved = self._game.storage.get(STORAGE_KEY)
        return saved if isinstance(saved, dict) else {}

    def _saved_fullscreen(self) -> bool:
        saved = self._saved().get("fullscreen")
        return saved if isinstance(saved, bool) else self._default_fullscreen

    def _save(self, name: str, value: object) -> None:
        self._game.storage[STORAGE_KEY] = self._saved() | {name: value}

    def _set(self, owner: object, name: str, value: object) -> None:
        setattr(owner, name, value)
        self._save(name, value)

    def _save_binding(self, action: str, names: Names) -> None:
        self._save(f"controls/{action}", list(names))


class _FullscreenToggle(Toggle):
    """Follows F11, and saves what it shows, so that the next run starts as the options screen said."""

    def __init__(self, game: Game, on_change: partial[None], saved: bool) -> None:
        super().__init__("Fullscreen", saved, on_change)
        self._game = game

    def _begin_step(self, input: Input) -> None:
        self._change(bool(self._game.fullscreen))
