import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from glcore.base import compiled

ASK = """
import glcore.base.hot as hot
from glcore.base import compiled
print(hot.VALUE, compiled.describe())
"""


@pytest.fixture
def package(tmp_path):
    """A glcore with one hot module, whose build is stamped as finished but would fail to load."""
    base = tmp_path / "glcore" / "base"
    base.mkdir(parents=True)
    shutil.copy(compiled.__file__, base)
    (base.parent / "__init__.py").write_text("from glcore.base import compiled; compiled.choose()")
    for name, text in {
        "__init__.py": "",
        "hot.py": "VALUE = 1",
        "hot.pxd": "",
        f"hot{EXTENSION_SUFFIXES[0]}": "",
    }.items():
        (base / name).write_text(text)
    stamp = run(base, "from glcore.base import compiled; print(compiled.fingerprint())").stdout.strip()
    (base / compiled.STAMP_NAME).write_text(stamp)
    return base


def run(base, code):
    code = f"import os; os.environ.pop('GLCORE_COMPILED', None); {code.strip()}"
    return subprocess.run(
        [sys.executable, "-BES", "-c", code], cwd=base.parents[1], capture_output=True, text=True
    )


def test_a_finished_build_is_what_python_loads(package):
    assert "ImportError" in run(package, ASK).stderr


@pytest.mark.parametrize("name", ["hot.py", "hot.pxd"])
def test_a_stale_build_never_hides_an_edit(package, name):
    (package / name).write_text("VALUE = 2")
    answer = run(package, ASK).stdout
    assert answer.startswith(f"{2 if name == 'hot.py' else 1} uncompiled, as their source has changed")


def test_an_unfinished_build_is_passed_over_and_says_how_to_get_one(package):
    (package / compiled.STAMP_NAME).unlink()
    assert "install a C compiler" in run(package, ASK).stdout


def test_a_build_that_is_left_over_from_another_version_is_passed_over(package):
    (package / "cold.py").write_text("VALUE = 3")
    (package / f"cold{EXTENSION_SUFFIXES[0]}").touch()
    assert run(package, "from glcore.base import cold; print(cold.VALUE)").stdout.strip() == "3"
