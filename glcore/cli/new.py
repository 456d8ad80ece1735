"""`glcore new`: start a project from the template."""

import argparse
import importlib
import importlib.metadata
import io
import json
import os
import re
import sys
from pathlib import Path
from string import Template

from glcore.assets import FOLDER
from glcore.base.errors import GlcoreError
from glcore.base.files import replacing

HELP = "create a small game, with its art and tests, to build on"

TEMPLATE = FOLDER / "template"
SOURCES = {
    "game.py": "game.py",
    "sprites.png": "sprites.png",
    "README.md": "README.md",
    "pyproject.toml": "pyproject.toml.in",
    ".gitignore": "gitignore.in",
    "tests/test_game.py": "test_game.py.in",
}
REFERENCE = "tests/frames/test_game/opening.png"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help="where to create it; nothing is overwritten"
    )


def run(args: argparse.Namespace) -> int:
    """Create the project."""
    folder = args.folder.expanduser()
    _refuse_clashes(folder)
    files = {name: (TEMPLATE / source).read_bytes() for name, source in SOURCES.items()}
    pyproject = Template(files["pyproject.toml"].decode())
    files["pyproject.toml"] = pyproject.substitute(name=_project_name(folder), glcore=_requirement()).encode()
    try:
        files[REFERENCE] = _opening_frame()
    except GlcoreError as error:
        print(f"{error}\nOnce that is solved, run pytest --update-frames in the project.", file=sys.stderr)
    for name, content in files.items():
        with replacing(folder / name) as draft:
            draft.write_bytes(content)
    print(f"created a game in {folder}\nthere, 'python game.py' plays it and 'pytest' tests it")
    return 0


def _refuse_clashes(folder: Path) -> None:
    paths = [folder / name for name in [*SOURCES, REFERENCE]]
    parents = sorted({parent for path in paths for parent in path.parents})
    for path in [*(parent for parent in parents if not parent.is_dir()), *paths]:
        if os.path.lexists(path):
            raise GlcoreError(f"{path} already exists, and glcore new overwrites nothing; name a new folder")


def _project_name(folder: Path) -> str:
    """A valid package name. The ending keeps a folder called numpy or glcore from replacing that package."""
    words = re.findall("[a-z0-9]+", folder.resolve().name.lower()) or ["my"]
    return "-".join(words if words[-1] == "game" else [*words, "game"])


def _requirement() -> str:
    """Ask, in TOML, for glcore from where this copy was installed. Empty if the installer did not say."""
    for distribution in importlib.metadata.distributions(name="glcore"):
        if text := distribution.read_text("direct_url.json"):
            origin = json.loads(text)
            url = origin["url"]
            if vcs := origin.get("vcs_info"):
                url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
            if "subdirectory" in origin:
                url += f"#subdirectory={origin['subdirectory']}"
            return json.dumps(f"glcore @ {url}", ensure_ascii=False)
    return ""


def _opening_frame() -> bytes:
    """The reference of the template's snapshot test, drawn by the driver that will run the test."""
    from PIL import Image

    from glcore.testing.simulation import simulate

    starfall = importlib.import_module("glcore.assets.template.game").Starfall
    png = io.BytesIO()
    with simulate(starfall, seed=1) as sim:
        sim.step(150)
        Image.fromarray(sim.frame()).save(png, "PNG")
    return png.getvalue()
