"""What a packed game does before its own code runs, whether `glcore pack` or plain PyInstaller made it."""

import atexit
import logging
import os
import platform
import shutil
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from glcore.base import compiled
from glcore.base.errors import GlcoreError
from glcore.base.files import claim_numbered, replacing
from glcore.base.packed import Manifest, bundle, manifest
from glcore.cli.opened import Stamp, stamp
from glcore.runtime.crash_recorder import CrashRecorder
from glcore.runtime.save_paths import saves_folder

NOTICES = "glcore/LICENCES.txt"
TRIAL_VARIABLE = "GLCORE_TRIAL"  # names the file for a trial's report
_STARTED_VARIABLE = "GLCORE_STARTED_IN"

_log = logging.getLogger("glcore")


def executable_name(name: str) -> str:
    """`name`, with this system's ending."""
    return f"{name}.exe" if sys.platform == "win32" else name


def start() -> None:
    """Does nothing in a program that is not a game, or in a worker process of one."""
    packed = manifest()
    is_one_file = bundle().name.startswith("_MEI")
    if packed is None or os.environ.get(_STARTED_VARIABLE) == str(bundle()):
        return
    os.environ[_STARTED_VARIABLE] = str(bundle())
    notices = bundle() / NOTICES
    if sys.argv[1:] in (["--licences"], ["--licenses"]) and notices.is_file() and sys.stdout:
        sys.stdout.buffer.write(notices.read_bytes())
        sys.exit()
    for name in packed.empty_folders:
        (bundle() / name).mkdir(parents=True, exist_ok=True)
    os.chdir(bundle() / packed.working_folder)
    if TRIAL_VARIABLE in os.environ:
        return
    folder = saves_folder() / packed.data_folder
    sys.excepthook = partial(report_crash, packed, folder)
    if is_one_file:
        atexit.register(KeptFiles(bundle(), folder / "files").keep)
    if notices.is_file():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notices, folder / notices.name)


class KeptFiles:
    """A one-file program's folder is deleted when it ends, so what a game writes there is kept in `store`.

    Making one lays what is in the store over the folder. So a player can also replace a library that way.
    """

    def __init__(self, folder: Path, store: Path) -> None:
        self._folder, self._store = folder, store
        for name in _stamps(store):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).unlink(missing_ok=True)  # It may be a link, or a library that is in use.
            shutil.copyfile(store / name, folder / name)
        self._at_start = _stamps(folder)

    def keep(self) -> None:
        """Store the files that have changed, and forget those that were deleted."""
        now = _stamps(self._folder)
        for name in now.keys() | self._at_start.keys():
            try:
                if name not in now:
                    (self._store / name).unlink(missing_ok=True)
                elif now[name] != self._at_start.get(name):
                    with replacing(self._store / name, rescue=False) as draft:
                        shutil.copyfile(self._folder / name, draft)
            except (OSError, GlcoreError) as error:
                _log.warning("cannot keep %s for the next run (%s)", name, error)


def _stamps(folder: Path) -> dict[Path, Stamp]:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {file.relative_to(folder): stamp(file) for file in files}


def report_crash(
    packed: Manifest,
    folder: Path,
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    """An `excepthook` that also leaves crash-N.txt and crash-N.json in `folder`."""
    if isinstance(error, KeyboardInterrupt):
        return
    sys.__excepthook__(kind, error, trace)
    lines = [
        f"{packed.name} crashed at {time.strftime('%Y-%m-%d %H:%M:%S %z')}.",
        "",
        "".join(traceback.format_exception(kind, error, trace)),
        f"System: {platform.platform()}",
        f"Python: {platform.python_version()}, with glcore {compiled.describe()}",
    ]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        report = claim_numbered(folder, "crash", ".txt")
        if CrashRecorder.latest:
            recording = report.with_suffix(".json")
            with suppress(OSError, GlcoreError):
                CrashRecorder.latest.save_as(recording)
                lines += [
                    "",
                    f"Please send this file and {recording.name} to the game's maker. That one holds your",
                    "save, and all that you pressed, typed and pasted in the game. To see the crash again:",
                    f"glcore play GAME --replay {recording.name}",
                ]
        report.write_text("\n".join([*lines, ""]), "utf-8", errors="backslashreplace")
    except OSError as failure:
        _log.warning("cannot write a crash report in %s (%s)", folder, failure)
    else:
        _log.warning("the crash report is %s", report)
