import inspect

import pytest

import glcore


class Hero(glcore.Sprite):
    def __init__(self, name, lives=3):
        pass

    def __call__(self, dt):
        pass


@pytest.mark.parametrize(
    ("target", "first"),
    [
        (glcore.Texture, ["source", "smooth"]),
        (glcore.Node, ["x", "y"]),
        (glcore.Sprite, ["texture", "x"]),
        (glcore.Span, ["text", "color"]),
        (Hero, ["name", "lives"]),
        (Hero("Kai"), ["dt"]),
    ],
)
def test_inspect_finds_the_arguments(target, first):
    assert list(inspect.signature(target).parameters)[:2] == first
