"""What `glcore pack` has PyInstaller run as its spec file, in a scratch folder."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis

from glcore.cli.pack.notices import notices
from glcore.cli.pack.startup import NOTICES

# readline is under the GPL. The others come with imports that a running game never makes.
_NEVER = ["readline", "pytest", "_pytest", "setuptools", "pkg_resources", "Cython", "mypy"]
# The player's driver and desktop load these too, and may need newer ones than ours. Every desktop has them.
_THE_PLAYERS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|X\w+|X11-xcb|xcb[\w-]*|bsd|md|z|expat|freetype|png16|brotli\w+)\.so"
)


def build() -> None:
    """Build plan.json's game into dist/game, and list the packages in it in packages.json."""
    plan = json.loads(Path("plan.json").read_bytes())
    analysis = Analysis(
        [plan["script"]], excludes=_NEVER + plan["unneeded"], hooksconfig={"glcore": {"manifest": False}}
    )
    # As in Python, the game's own modules come before any others of the same name.
    analysis.pure[:] = [entry for entry in analysis.pure if entry[0].partition(".")[0] not in plan["modules"]]
    binaries = [entry for entry in analysis.binaries if not _is_the_players_own(Path(entry[1]))]
    # Some packages install their manuals, which PyInstaller's hooks take for data. uniseg's is 10 MB.
    datas = [entry for entry in analysis.datas if Path(entry[0]).parts[1:3] != ("docs", "html")]
    bundled = [*analysis.pure, *binaries, *datas]
    text, packages = notices(
        plan["name"], {Path(source): place for place, source, kind in bundled if source and kind != "SYMLINK"}
    )
    Path("notices.txt").write_text(text, "utf-8")
    Path("packages.json").write_text(json.dumps(packages), "ascii")
    files = {NOTICES: str(Path("notices.txt").resolve()), **plan["files"]}
    EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        [_without_debug_symbols(*entry) for entry in binaries],
        datas,
        [(str(Path(place)), source, "DATA") for place, source in files.items()],
        name="game",
        console=sys.platform != "win32",
        icon=[plan["icon"]] if plan["icon"] and sys.platform == "win32" else None,
    )


def _is_the_players_own(library: Path) -> bool:
    return bool(_THE_PLAYERS_OWN.match(library.name)) and library.parts[1].startswith(("usr", "lib"))


def _without_debug_symbols(place: str, source: str, kind: str) -> tuple[Any, ...]:
    """They are most of a Python that was built from source. Wheels' libraries do not all survive `strip`."""
    path = Path(source)
    is_pythons = path.name.startswith("libpython") or path.parent.name == "lib-dynload"
    if sys.platform != "linux" or kind == "SYMLINK" or not is_pythons:
        return place, source, kind
    copy = Path(f"stripped-{path.name}").resolve()
    subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
    return place, str(copy), kind
