"""What a watched game is played again from: the player's input, and the save as it was at the start."""

import json
from collections import defaultdict
from pathlib import Path

from glcore.runtime.playthrough import Playthrough
from glcore.runtime.save_paths import save_path
from glcore.runtime.saver import Saver
from glcore.runtime.storage import Storage, open_storage
from glcore.window.events import Event


class History:
    """Unlike a recording, it has nothing that the game or its pilot sent, as new code may send otherwise."""

    def __init__(self) -> None:
        self.steps = 0
        self.keyboard: dict[str, str] | None = None
        self._events: defaultdict[int, list[Event]] = defaultdict(list)
        self._saves: dict[Path, Storage] = {}  # Never given to a game, so each stays as it was loaded.

    def post(self, playthrough: Playthrough, event: Event) -> None:
        """Give a game one of the player's events, and keep it."""
        self._events[playthrough.steps].append(event)
        playthrough.input.post(event)

    def repost(self, playthrough: Playthrough) -> None:
        """Give a game the events that came before its next step."""
        for event in self._events.get(playthrough.steps, ()):
            playthrough.input.post(event)

    def lend_save(self, playthrough: Playthrough) -> None:
        """Give a game that has not started a copy of the save, which it changes only in memory."""
        if not playthrough.plays_itself:
            path = save_path(playthrough.game)
            if path not in self._saves:
                self._saves[path] = open_storage(path)
            playthrough.storage = Storage(self._saves[path]._values)
            playthrough.storage.path = self._saves[path].path

    def hand_over_save(self, playthrough: Playthrough) -> None:
        """Let a game that has caught up save. Its values take the place of those of the run before it."""
        storage = playthrough.storage
        if storage.path and (first := self._saves[storage.path]._saver):
            file = first.file
            storage._saver = Saver(file, {key: json.loads(text) for key, text in file.ours.items()})
            for key in {*storage, *file.ours}:
                storage._note_assignment(key)
