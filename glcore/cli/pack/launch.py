"""Starting a packed game as its maker would: in earnest, or for a trial with no window."""

import importlib
import json
import os
import runpy
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageOps

import glcore
from glcore.base.compiled import PACKAGE
from glcore.base.errors import GlcoreError
from glcore.base.packed import bundle
from glcore.cli.failure import explain
from glcore.cli.games import game_in_file, game_in_module, put_on_path
from glcore.cli.opened import OpenedFiles, is_installed
from glcore.cli.pack.startup import TRIAL_VARIABLE
from glcore.images.pixels import load_image
from glcore.runtime.game import Game, icon_path
from glcore.runtime.save_paths import save_path

_TRIAL_STEPS = 60
_ICON_SIDE = 256


class Entry(NamedTuple):
    """How to start a game."""

    name: str  # the executable's
    module: str = ""  # a bundled game's; any other has a file
    file: str = ""
    class_name: str = ""
    as_script: bool = False


class Report(NamedTuple):
    """What a trial found."""

    error: str = ""
    files_read: tuple[str, ...] = ()
    files_made: tuple[str, ...] = ()
    as_script: bool = False
    data_folder: str = ""
    has_save_name: bool = False
    icon: str = ""
    drawn: bool = False


def main(**fields: Any) -> None:
    """What the executable runs."""
    entry = Entry(**fields)
    entry = entry._replace(file=str(bundle() / entry.file))
    if TRIAL_VARIABLE in os.environ:
        Trial(entry).run()
    elif entry.as_script:
        _run_script(Path(entry.file))
    else:
        glcore.run(_load(entry))


def try_source() -> None:
    """What a trial of the game's source runs, with its Entry on the command line."""
    Trial(Entry(**json.loads(sys.argv[1]))).run()


def _load(entry: Entry) -> type[Game]:
    if entry.module:
        return game_in_module(importlib.import_module(entry.module), entry.name)
    return game_in_file(Path(entry.file), entry.class_name)


def _run_script(path: Path) -> None:
    if module := put_on_path(path):
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(str(path), run_name="__main__")


class Trial:
    """Plays a game's first second as a new player, writes a Report, and ends the process."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._report = Path(os.environ.pop(TRIAL_VARIABLE))
        self._opened = OpenedFiles(self._is_the_games)
        self._folder = Path(entry.file).parent
        # Editable installs, which PyInstaller collects like any other library.
        folders = [*map(Path, sys.path), PACKAGE.with_name("assets"), PACKAGE.with_name("games")]
        self._libraries = [folder for folder in folders if not self._folder.is_relative_to(folder)]

    def run(self) -> None:
        sys.argv, sys.dont_write_bytecode = [self._entry.file], True
        try:
            with self._opened:
                if self._entry.as_script:
                    self._try_as_script()
                    self._entry = self._entry._replace(as_script=False)
                self._play(_load(self._entry))
        except Exception as error:
            self._end(Report(explain(error)))

    def _try_as_script(self) -> None:
        """Returns only if the script never calls `glcore.run`."""
        vars(glcore)["run"] = self._play
        try:
            _run_script(Path(self._entry.file))
        except SystemExit as ending:
            raise GlcoreError(f"the script exits, with {ending.code!r}, before it calls glcore.run") from None

    def _play(
        self, game: Any, seed: int | None = None, *, settings: Mapping[str, Any] | None = None, **_: object
    ) -> None:
        try:
            report = self._simulate(game, seed or 0, settings)
        except Exception as error:  # Here, as the script may be waiting to catch it.
            report = Report(explain(error))
        self._end(report)

    def _simulate(self, game: Any, seed: int, settings: Mapping[str, Any] | None) -> Report:
        with glcore.simulate(game, seed, settings=settings) as sim:
            try:
                gfx = sim.canvas
            except GlcoreError:  # A build machine need not be able to draw.
                gfx = None
            for steps in (1, _TRIAL_STEPS - 1):
                sim.step(steps)
                if gfx:
                    sim.frame()
            return Report(
                as_script=self._entry.as_script,
                data_folder=save_path(sim.game, self._entry.name).parent.name,
                has_save_name=bool(sim.game.save_name),
                icon=self._icon_file(sim.game, gfx),
                drawn=gfx is not None,
            )

    def _icon_file(self, game: Game, gfx: "glcore.Canvas | None") -> str:
        icon, file = game.window_icon, self._report.with_suffix(".png")
        if isinstance(icon, str | os.PathLike):
            image = Image.fromarray(load_image(icon_path(game, icon)))
        elif isinstance(icon, glcore.Texture) and gfx:
            image = Image.fromarray(gfx.read(icon))
        else:
            return ""
        # An .ico file gets only the sizes that its picture is large enough for, and so may get none.
        is_pixel_art = max(image.size) <= _ICON_SIDE // 4
        method = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
        ImageOps.pad(image, (_ICON_SIDE, _ICON_SIDE), method, color=(0, 0, 0, 0)).save(file)
        return str(file)

    def _is_the_games(self, path: Path) -> bool:
        """In the executable, only what was not packed is of interest."""
        if getattr(sys, "frozen", False):
            return not (is_installed(path) or path.is_relative_to(bundle()) or path == Path(sys.executable))
        return path.is_relative_to(self._folder) or not (
            is_installed(path) or any(map(path.is_relative_to, self._libraries))
        )

    def _end(self, report: Report) -> None:
        read = [path for path in list(self._opened.read) if path not in self._opened.written]
        made = [path for path, before in list(self._opened.written.items()) if before is None]
        report = report._replace(
            files_read=tuple(str(path) for path in read if path.is_file()), files_made=tuple(map(str, made))
        )
        self._report.write_text(json.dumps(report._asdict()), "ascii")
        import multiprocessing  # here, so that a player does not wait for it

        for worker in multiprocessing.active_children():
            worker.kill()
        os._exit(0)  # The rest of the script must not run, and the game may have left threads running.
