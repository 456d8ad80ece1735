"""The games, examples and template are fair samples only if they use nothing that a user could not."""

import ast
from pathlib import Path

import pytest

import glcore

ROOT = Path(__file__).parent.parent
SAMPLES = [*sorted((ROOT / "games").rglob("*.py")), ROOT / "assets/template/game.py"]
PUBLIC = {"glcore", "glcore.assets.FOLDER", *(f"glcore.{name}" for name in glcore.__all__)}
NAMED_TUPLE_METHODS = {"_asdict", "_fields", "_make", "_replace"}


def names_used(node):
    match node:
        case ast.Import(names=aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module=module, names=aliases, level=0):
            return [f"{module}.{alias.name}" for alias in aliases]
        case ast.Attribute(value=ast.Name(id="glcore"), attr=name):
            return [f"glcore.{name}"]
    return []


def reaches_into_another_object(node):
    if not isinstance(node, ast.Attribute) or ast.unparse(node.value) == "self":
        return False
    return node.attr.startswith("_") and not node.attr.endswith("__") and node.attr not in NAMED_TUPLE_METHODS


def private_uses(source):
    nodes = list(ast.walk(ast.parse(source)))
    names = [name for node in nodes for name in names_used(node) if name.split(".")[0] == "glcore"]
    attributes = [ast.unparse(node) for node in nodes if reaches_into_another_object(node)]
    return [name for name in names if name not in PUBLIC] + attributes


def test_the_samples_use_public_names_only():
    found = {file.relative_to(ROOT).as_posix(): private_uses(file.read_text("utf-8")) for file in SAMPLES}
    assert "games/examples/hello.py" in found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    "source",
    ["import glcore.base", "from glcore.runtime.game import Game", "glcore.render.canvas", "gfx._submit()"],
)
def test_a_private_name_is_noticed(source):
    assert len(private_uses(source)) == 1
