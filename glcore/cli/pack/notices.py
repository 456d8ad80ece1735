"""The licence notices of all that an executable bundles."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

_NOTICE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)
_LIBRARY_FILE = re.compile(r"lib.*\.(so|dylib)|.*\.dll", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_PREFACE = """\
{name} includes the software below, under the licences that follow.

The source of each Python package is at the address given with it. To use your own build of a library, as the
LGPL allows, put it in the folder "files" in the game's data folder, at the path listed with its package.
The game puts a copy of these notices in that data folder, which is in the folder "glcore" among your
applications' data.
"""


def notices(name: str, bundled: dict[Path, str]) -> tuple[str, list[str]]:
    """The text, and the packages that it covers. `bundled` gives each source file's path in the bundle."""
    unclaimed = {path.resolve(): place for path, place in bundled.items()}
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
    sections = {f"Python {platform.python_version()}": ["https://www.python.org", *_texts(python)]}
    for package in sorted(metadata.distributions(), key=lambda package: str(package.name).lower()):
        folder = Path(str(package.locate_file(""))).resolve()
        places = [unclaimed.pop(folder / file) for file in package.files or () if folder / file in unclaimed]
        # An editable install lists no files of its own, and PyInstaller's loader is not among the files.
        if places or canonicalize_name(str(package.name)) in ("glcore", "pyinstaller"):
            title = f"{package.name} {package.version}"
            sections[title] = max(sections.get(title, []), _describe(package, places), key=len)
    packages = list(sections)
    for path in unclaimed:
        if _LIBRARY_FILE.match(path.name) and "python" not in path.name.lower():
            sections[path.name] = ["A library that Python was built with.", *_texts(_system_notices(path))]
    parts = ["\n\n".join([f"{'=' * 78}\n{title}", *texts]) for title, texts in sections.items()]
    return "\n\n".join([_PREFACE.format(name=name), *parts]) + "\n", packages


def _describe(package: metadata.Distribution, places: list[str]) -> list[str]:
    fields = package.metadata
    licence = fields.get_all("License-Expression") or fields.get_all("License") or []
    addresses = [*fields.get_all("Home-page", []), *fields.get_all("Project-URL", [])]
    files = [Path(file.locate()) for file in package.files or () if _is_notice(file)]
    libraries = [place for place in places if re.search(r"\.(so|pyd|dll|dylib)\b", place)]
    texts = _texts(files)
    if libraries and any("LESSER GENERAL PUBLIC" in text for text in texts):
        addresses += [f"Replaceable: {place}" for place in sorted(libraries)]
    return ["\n".join([*licence, *addresses]), *texts]


def _is_notice(file: metadata.PackagePath) -> bool:
    if file.suffix in (".py", ".pyc", ".pyi"):
        return False
    return bool(_NOTICE_FILE.search(file.name)) or file.parts[1:2] == ("licenses",)


def _system_notices(library: Path) -> list[Path]:
    """Debian and its kin know which package a library is from, and keep that package's notice."""
    if not shutil.which("dpkg-query"):
        return []
    command = ["dpkg-query", "--search", f"*/{library.name}"]
    package = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    return [notice, *map(Path, sorted(set(_COMMON_LICENCE.findall("".join(_texts([notice]))))))]


def _texts(files: Iterable[Path]) -> list[str]:
    texts = (file.read_text("utf-8", "replace").strip() for file in files if file.is_file())
    return list(dict.fromkeys(texts))
