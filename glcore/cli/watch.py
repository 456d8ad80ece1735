"""`glcore play --watch`: noticing that a game's files have changed, and loading it afresh."""

import argparse
import ctypes
import logging
import os
import random
import secrets
import sys
import threading
import time
import typing
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import cache_from_source
from itertools import islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import watchfiles

from glcore.base.errors import GlcoreError
from glcore.cli import project
from glcore.cli.failure import explain
from glcore.cli.games import bundled_module, find_game_file, load_game
from glcore.cli.opened import OpenedFiles, Stamp, is_installed, names_in, stamp
from glcore.cli.options import settings_for
from glcore.runtime.game import Game
from glcore.runtime.reloading import Reloader, Superseded
from glcore.runtime.save_paths import saves_folder

_SETTLE_MILLISECONDS = 30  # An editor's save is several events, and is over once they pause for this long.
_LOOK_AGAIN_MILLISECONDS = 200
_STUCK_SECONDS = 2
_PATHS_SEARCHED_WHEN_BROKEN = 2_000

_log = logging.getLogger("glcore")


def play(args: argparse.Namespace) -> None:
    """Play `args.game`, and reload it at each change."""
    seed = secrets.randbits(32) if args.seed is None else args.seed
    options = {"seed": seed, "demo": args.demo, "record": args.record, "replay": args.replay}
    with WatchedGame(args, seed) as game:
        print(f"watching {args.game}; F5 starts it again, and F6 holds it still", flush=True)
        Reloader(game, args.steps, args.api, args.fullscreen, **options).run()


class WatchedGame:
    """Only files that the game has read count, so neither its own logs nor its maker's notes reload it."""

    def __init__(self, args: argparse.Namespace, seed: int) -> None:
        self._args, self._seed = args, seed
        self._folder = None if bundled_module(args.game) else find_game_file(args.game)[0].resolve().parent
        self._is_installed = self._folder is not None and is_installed(self._folder)
        self._saves = saves_folder()
        self._modules, self._path, self._working_folder = set(sys.modules), list(sys.path), Path.cwd()
        self._read_before: dict[Path, Stamp] = {}
        self._opened = OpenedFiles(self._is_own)
        self._outdated: OpenedFiles | None = None
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="glcore watcher", daemon=True)

    def __enter__(self) -> Self:
        self._opened.__enter__()
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._watcher.join()
        self._opened.__exit__()

    @property
    def changed(self) -> bool:
        return self._outdated is self._opened

    def unload(self) -> None:
        old, self._opened = self._opened, OpenedFiles(self._is_own).__enter__()
        old.__exit__()
        edits = _edits(old)
        self._read_before = {path: stamp(path) for path in old.read}
        # Python trusts cached bytecode if its source has the same size, and was saved in the same second.
        for path in edits:
            with suppress(OSError):
                Path(cache_from_source(str(path))).unlink()
        sys.path[:] = self._path
        os.chdir(self._working_folder)
        added = sys.modules.keys() - self._modules
        for name in [name for name in added if self._is_own_module(sys.modules[name])]:
            del sys.modules[name]
        for clear_cache in getattr(typing, "_cleanups", ()):  # Optional[Enemy] would keep its whole module.
            clear_cache()
        print("reloading", *(path.name for path in edits[:5]), flush=True)

    def load(self) -> tuple[type[Game], Mapping[str, Any]]:
        # So that a game which has not taken up `self.rng` comes back to the same place too.
        random.seed(self._seed)
        np.random.seed(self._seed % 2**32)  # noqa: NPY002
        game = load_game(self._args.game)
        return game, settings_for(game, self._args)

    def report(self, error: Exception) -> str:
        # The cure may be a file that this version never got to, or that does not exist yet.
        for path, before in self._read_before.items():
            self._opened.read.setdefault(path, before)
        for folder in [self._folder, self._working_folder] if self._folder else ():
            with suppress(OSError, GlcoreError):  # Listing a folder has it watched.
                list(islice(project.walk(folder), _PATHS_SEARCHED_WHEN_BROKEN))
        text = explain(error)
        print(text, file=sys.stderr, flush=True)
        return text.replace(f"{self._folder}{os.sep}", "").removeprefix("glcore: ")

    def _is_own(self, path: Path) -> bool:
        if self._is_installed and self._folder and path.is_relative_to(self._folder):
            return True
        return not (is_installed(path) or path.is_relative_to(self._saves))

    def _is_own_module(self, module: object) -> bool:
        spec = getattr(module, "__dict__", {}).get("__spec__")
        if spec is None or spec.origin is None:  # A folder with no __init__.py has no origin.
            return any(self._is_own(Path(path)) for path in (spec and spec.submodule_search_locations) or ())
        is_source = spec.has_location and Path(spec.origin).suffix.lower() in (".py", ".pyw", "")
        return is_source and self._is_own(Path(spec.origin))

    # The rest runs on the watcher's thread.

    def _watch(self) -> None:
        try:
            while not self._closing.is_set():
                with suppress(FileNotFoundError):  # A folder went just as it was to be watched.
                    self._watch_while_the_files_are_the_same()
        except (OSError, RuntimeError) as error:
            _log.warning("cannot watch the game's files (%s); F5 still loads it again", error)

    def _watch_while_the_files_are_the_same(self) -> None:
        opened = self._opened
        count = len(opened.read), len(opened.listed)
        files = list(opened.read)
        # Folders are watched, and not files, which an editor that saves by renaming would replace.
        folders = {path.parent for path in [*files, *map(Path.resolve, files)]} | {*opened.listed}
        existing = {next(filter(Path.is_dir, (folder, *folder.parents)), Path.cwd()) for folder in folders}
        batches = watchfiles.watch(
            *(existing or [self._working_folder]),
            watch_filter=None,
            recursive=False,
            step=_SETTLE_MILLISECONDS,
            debounce=10 * _SETTLE_MILLISECONDS,
            rust_timeout=_LOOK_AGAIN_MILLISECONDS,
            yield_on_timeout=True,
            stop_event=self._closing,
            ignore_permission_denied=True,
        )
        for number, events in enumerate(batches):
            # Events only prompt a look at the files. The first look is for edits made before watching began.
            if (events or not number) and _edits(opened):
                self._outdated = opened
                self._see_it_unloaded(opened)
            if opened is not self._opened or count != (len(opened.read), len(opened.listed)):
                return
            if events and (existing != folders or any(Path(path) in existing for _, path in events)):
                return  # A folder itself may have come or gone.

    def _see_it_unloaded(self, opened: OpenedFiles) -> None:
        """An edit may have put the game into an endless loop, from which only an exception can get it."""
        main, patience = threading.main_thread().ident or 0, time.monotonic() + _STUCK_SECONDS
        while opened is self._opened and not self._closing.wait(0.02):
            running = sys._current_frames()[main].f_code.co_filename
            if time.monotonic() > patience and Path(running) in opened.read:  # never in a library's code
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(main), ctypes.py_object(Superseded))
                patience = time.monotonic() + _STUCK_SECONDS


def _edits(opened: OpenedFiles) -> list[Path]:
    """The files that something other than the game has changed, added or removed since it looked."""
    paths = [path for path, before in list(opened.read.items()) if stamp(path) != before]
    for folder, before in list(opened.listed.items()):
        names = names_in(folder) ^ before
        paths += [folder / name for name in sorted(names) if not project.is_scratch(name)]
    return [path for path in dict.fromkeys(paths) if path not in opened.written]
