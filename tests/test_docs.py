import ast
import inspect
import pkgutil
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

import glcore
from glcore.games import examples

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(.*)\n((?s:.*?))^```$", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"')
# What the standard library gives a class is not ours to document.
OURS = "glcore."

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def code_of(page):
    """A page's runnable blocks, with every other line blank so that tracebacks give the page's own lines."""
    text, code = page.read_text("utf-8"), ""
    for block in FENCE.finditer(text):
        if block[1] == "python":
            code += "\n" * (text.count("\n", 0, block.start(2)) - code.count("\n")) + block[2]
    return code


def prose_of(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def brief_run(game, seed=None, *, settings=None, demo=False, **_):
    with glcore.simulate(game, seed or 0, settings=settings, demo=demo) as sim:
        sim.step(30)
        sim.frame()


def public_objects():
    for name in glcore.__all__:
        value = getattr(glcore, name)
        yield name, value
        if inspect.ismodule(value):
            own = [key for key, item in vars(value).items() if is_ours(item) and not key.startswith("_")]
            yield from ((f"{name}.{key}", getattr(value, key)) for key in getattr(value, "__all__", own))


def public_members():
    for owner, value in public_objects():
        if inspect.isclass(value):
            for name, member in inspect.getmembers(value):
                if not name.startswith("_") and is_ours(getattr(member, "fget", member)):
                    yield f"{owner}.{name}", member


def is_ours(value):
    return callable(value) and (getattr(value, "__module__", None) or "").startswith(OURS)


@pytest.mark.parametrize("page", [page for page in PAGES if code_of(page)], ids=lambda page: page.stem)
def test_the_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(glcore, "run", brief_run)
    namespace = {"__name__": "__main__"}
    exec(compile(code_of(page), page, "exec"), namespace)

    if tests := [name for name in namespace if name.startswith("test_")]:
        # A pytest of their own gives them fixtures and parameters, and a folder for their references.
        (tmp_path / "test_page.py").write_text("import glcore; glcore.run = id" + code_of(page), "utf-8")
        command = [sys.executable, "-m", "pytest", "-v", "--update-frames", "test_page.py"]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        assert all(f"::{name}" in result.stdout for name in tests)


@every_page
def test_code_that_cannot_run_still_parses(page):
    for language, code in FENCE.findall(page.read_text("utf-8")):
        if language.lower().startswith("py"):
            assert language in ("python", "python no-run")
            ast.parse(code, page)


@every_page
def test_links_resolve(page):
    broken = []
    for link in map("".join, LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page)))):
        if not re.match(r"\w+:", link):
            path, _, anchor = unquote(link).partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (
                anchor and target.suffix == ".md" and anchor not in anchors_of(target)
            ):
                broken.append(link)
    assert broken == []


def test_everything_public_has_a_docstring():
    def is_documented(value):
        # A named tuple or a dataclass makes up its own, from its signature.
        text = value.__doc__ if inspect.isclass(value) else inspect.getdoc(value)
        return text and not text.startswith(f"{getattr(value, '__name__', None)}(")

    assert [name for name, value in [*public_objects(), *public_members()] if not is_documented(value)] == []


def test_the_cheat_sheet_has_every_public_name_and_drawing_call():
    sheet = (ROOT / "docs/cheat-sheet.md").read_text("utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", sheet))))
    names = [name for name, _ in public_objects()]
    names += [name for name, _ in public_members() if name.startswith(("Canvas.", "Texture."))]
    assert [name for name in names if name.split(".")[-1] not in words] == []


def test_the_gallery_shows_every_example():
    gallery = (ROOT / "docs/examples.md").read_text("utf-8")
    names = {module.name for module in pkgutil.iter_modules(examples.__path__)}
    assert set(re.findall(r"frames/test_examples/(\w+)\.png", gallery)) == names
