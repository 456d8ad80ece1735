"""The recording that a packed game always makes, and writes only if it crashes."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from glcore.base.errors import GlcoreError
from glcore.base.packed import manifest
from glcore.runtime.game import Game
from glcore.runtime.recording import Recorder
from glcore.runtime.save_paths import saves_folder
from glcore.window.events import Event


class CrashRecorder(Recorder):
    """Nobody asked for this recording, so nothing that goes wrong with it may stop the game."""

    latest: ClassVar["CrashRecorder | None"] = None
    """That of the game which started last."""

    @classmethod
    def if_packed(
        cls, game: Game | type[Game], seed: int, settings: Mapping[str, Any]
    ) -> "CrashRecorder | None":
        """A recorder for this run, if it is a packed game's and can be recorded."""
        if packed := manifest():
            cls.latest = None
            path = saves_folder() / packed.data_folder / "crash.json"
            # The class, as checking an instance would run the game's constructor a second time.
            with suppress(GlcoreError, TypeError, ValueError):
                return cls(path, type(game) if isinstance(game, Game) else game, seed, settings)
        return None

    def open(self, *starting_state: Any) -> None:
        try:
            super().open(*starting_state)
        except OSError:
            self._full = True
        else:
            CrashRecorder.latest = self

    def add_step(self, events: list[Event]) -> None:
        try:
            super().add_step(events)
        except (GlcoreError, OSError):
            self._full = True

    def save(self) -> None:
        """Whether the game has crashed is known only once the error has passed through all its code."""

    def close(self) -> None:
        """The temporary file is kept for `save_as`, and goes with the process."""

    def save_as(self, path: Path) -> None:
        """Write the recording."""
        self._path = path
        super().save()
