"""The stages of `glcore pack`: try the game, choose its files, build, and try what was built."""

import json
import math
import os
import py_compile
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from glcore.base import compiled
from glcore.base.errors import GlcoreError
from glcore.base.files import check_writable, replacing
from glcore.base.packed import MANIFEST, Manifest
from glcore.cli.games import bundled_module, find_game_file
from glcore.cli.pack import contents
from glcore.cli.pack.contents import Contents
from glcore.cli.pack.launch import Entry, Report
from glcore.cli.pack.startup import TRIAL_VARIABLE, executable_name
from glcore.window.signals import exit_on_terminate

_TRIAL_SECONDS = 120
_FILES_LISTED_IN_A_FOLDER = 20
_LOG_LINES_SHOWN = 15
_USUAL_FILES, _USUAL_FOLDERS = ("game", "main", "__init__", "__main__"), ("src", "source", "code")


def pack(game: str, out: Path, exclude: Collection[str]) -> None:
    """Write the game's executable into `out`. A failure leaves any earlier one as it was."""
    _check_tools()
    entry = _entry(game)
    target = out / entry.name
    if target.resolve() == Path(entry.file):
        raise GlcoreError(f"{target} is the game's own code; name another folder with --out")
    check_writable(target)
    # On Windows, a game that hung may still hold a file there, and that must not hide its own error.
    folder = tempfile.TemporaryDirectory(prefix="glcore-pack-", ignore_cleanup_errors=True)
    with exit_on_terminate(), folder as scratch:
        work = Path(scratch).resolve()
        _say(f"[1/4] Starting {game}, with no window")
        report, working_folder = _try_source(entry, work)
        _say("[2/4] Choosing its files")
        chosen = _choose(entry, report, working_folder, exclude, [out, target, *map(Path, report.files_made)])
        _list(chosen, report)
        _write_plan(entry._replace(as_script=report.as_script), chosen, report, working_folder, work)
        _say(f"[3/4] Building, with glcore {compiled.describe()}")
        built = _build(work)
        packages = ", ".join(json.loads((work / "packages.json").read_bytes()))
        _say(textwrap.indent(textwrap.fill(f"Bundled, with their licences: {packages}", 94), " " * 6))
        _say("[4/4] Starting the executable, with no window")
        _try_executable(built, work)
        with replacing(target) as draft:
            shutil.copy(built, draft)
    target.chmod(target.stat().st_mode | 0o111)
    if not report.drawn:
        _say("note: this machine cannot draw, so the game's drawing was not tried")
    if not (report.has_save_name or entry.module):
        _say("note: set the game's save_name, and players will keep their saves if you rename its code")
    _say(f"wrote {target}: {_size(target.stat().st_size)}")


def _check_tools() -> None:
    if find_spec("PyInstaller") is None:
        raise GlcoreError(
            "packing needs PyInstaller; install glcore with its extra, glcore[pack], "
            "or run: python -m pip install pyinstaller"
        )
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise GlcoreError("packing on Linux needs objdump and strip; on Debian: apt install binutils")


def _entry(game: str) -> Entry:
    if module := bundled_module(game):
        return Entry(executable_name(module.rpartition(".")[2]), module=module)
    file, class_name = find_game_file(game)
    file = file.resolve()
    if file.name == "__init__.py" and not class_name and file.with_name("__main__.py").is_file():
        file = file.with_name("__main__.py")
    folder = file.parent.parent if file.parent.name.lower() in _USUAL_FOLDERS else file.parent
    name = folder.name if file.stem.lower() in _USUAL_FILES else file.stem
    name = executable_name("-".join(re.findall(r"\w+", name)) or "game")
    return Entry(name, "", str(file), class_name, as_script=not class_name and file.name != "__init__.py")


def _try_source(entry: Entry, work: Path) -> tuple[Report, Path]:
    """A game's relative paths start from its own folder or from the current one. Says which."""
    code = "from glcore.cli.pack.launch import try_source; try_source()"
    command = [sys.executable, "-P", "-c", code, json.dumps(entry._asdict())]
    for folder in dict.fromkeys([Path(entry.file).resolve().parent if entry.file else work, Path.cwd()]):
        report = _trial(command, folder, work)
        if not report.error:
            return report, folder
    raise GlcoreError(f"the game does not start, so nothing was built:\n{report.error}")


def _try_executable(executable: Path, work: Path) -> None:
    report = _trial([str(executable)], work, work)
    if report.error:
        raise GlcoreError(
            f"the game does not start once it is packed, so nothing was written:\n{report.error}"
        )
    for file in report.files_read:
        _say(
            f"warning: the packed game reads {file}, which its players may not have; "
            "keep it in the game's folder, and find it from Path(__file__).parent"
        )


def _trial(command: list[str], folder: Path, work: Path) -> Report:
    file, output = work / "report.json", work / "output.txt"
    file.unlink(missing_ok=True)
    try:
        with output.open("wb") as log:  # not a pipe, which a process that the game started would hold open
            status = subprocess.call(
                command,
                cwd=folder,
                env=os.environ | {TRIAL_VARIABLE: str(file)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                timeout=_TRIAL_SECONDS,
            )
    except subprocess.TimeoutExpired:
        return Report(f"its first second of play had not ended after {_TRIAL_SECONDS} seconds")
    if not file.exists():
        return Report(f"it ended with status {status}\n{output.read_text('utf-8', 'replace')}".rstrip())
    return Report(**json.loads(file.read_bytes()))


def _choose(
    entry: Entry, report: Report, working_folder: Path, exclude: Collection[str], skip: list[Path]
) -> Contents:
    if entry.module:
        return Contents(working_folder, [], [], [], [f"import {entry.module}"])
    file, files_read = Path(entry.file), set(map(Path, report.files_read))
    root = contents.choose_root(file, sorted(files_read))
    return contents.gather(root, file, contents.list_files(root, exclude, skip), files_read)


def _list(chosen: Contents, report: Report) -> None:
    taken = {*chosen.code, *chosen.data}
    by_folder = defaultdict(list)
    for path in sorted(taken):
        by_folder[path.parent].append(path)
    for folder, paths in sorted(by_folder.items()):
        rows = {str(path.relative_to(chosen.root)): path.stat().st_size for path in paths}
        if len(paths) > _FILES_LISTED_IN_A_FOLDER and folder != chosen.root:
            kinds = " ".join(sorted({path.suffix or path.name for path in paths}))
            summary = f"{folder.relative_to(chosen.root)}{os.sep} ({len(paths):,} files: {kinds})"
            rows = {summary: sum(rows.values())}
        for name, size in rows.items():
            _say(f"{_size(size):>14}  {name}")
    for path in map(Path, report.files_read):
        if path.is_relative_to(chosen.root) and path not in taken:
            _say(f"warning: the game reads {path}, which is hidden, a test's or excluded, and so is left out")


def _write_plan(entry: Entry, chosen: Contents, report: Report, working_folder: Path, work: Path) -> None:
    root = chosen.root
    if (root / "__init__.py").is_file():  # A package is imported by its folder's name.
        root = root.parent

    def place(path: Path) -> str:
        return path.relative_to(root).as_posix()

    files = {place(path): str(path) for path in chosen.data}
    for number, path in enumerate(chosen.code):
        bytecode = str(work / f"{number}.pyc")
        py_compile.compile(str(path), bytecode, place(path), doraise=True)
        files[place(path.with_suffix(".pyc"))] = bytecode
    if entry.file:
        entry = entry._replace(file=place(Path(entry.file).with_suffix(".pyc")))
    start_in = place(working_folder) if working_folder.is_relative_to(root) else "."
    manifest = Manifest(entry.name, report.data_folder, start_in, tuple(map(place, chosen.empty_folders)))
    files[MANIFEST] = str(manifest.write(work))

    script = work / "glcore_launch.py"
    imports = "".join(f"    {statement}\n" for statement in ["pass", *chosen.imports])
    script.write_text(
        f"from glcore.cli.pack.launch import main\nmain(**{entry._asdict()!r})\n"
        f"if not __name__:  # only for PyInstaller to see\n{imports}",
        "utf-8",
    )
    modules = [path.stem for path in chosen.code if path.parent == root and path != root / entry.file[:-1]]
    plan = {
        "name": entry.name,
        "script": str(script),
        "files": files,
        "modules": modules,
        "icon": report.icon,
        "unneeded": contents.unneeded_modules(chosen),
    }
    (work / "plan.json").write_text(json.dumps(plan), "ascii")
    (work / "game.spec").write_text("from glcore.cli.pack.build import build\nbuild()\n", "ascii")


def _build(work: Path) -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "game.spec"]
    # The default level, 9, takes three times as long, to save 1%.
    environment = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "6", **os.environ, "PYTHONIOENCODING": "utf-8"}
    log = []
    with (
        subprocess.Popen(
            command, cwd=work, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as process,
        tqdm(bar_format="      {elapsed} {desc}", leave=False, disable=None) as progress,
    ):
        for line in process.stdout or ():
            log.append(line.decode(errors="replace").rstrip())
            progress.set_description_str(re.split(r" from | for /|\(|:", log[-1].partition(": ")[2])[0][:60])
    if process.returncode:
        raise GlcoreError("\n".join(["PyInstaller failed, and its log ends:", *log[-_LOG_LINES_SHOWN:]]))
    return work / "dist" / executable_name("game")


def _size(count: int) -> str:
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{math.ceil(count / 1e3)} kB"


def _say(line: str) -> None:
    print(line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding), flush=True)
