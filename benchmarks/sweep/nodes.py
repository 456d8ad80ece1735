"""The sweep's scene graphs. Each holds the same sprites, arranged in a different way, and moves them all."""

from collections.abc import Callable

import glcore

from .inputs import Inputs


def tree(
    build: Callable[[Inputs], None], change: Callable[[Inputs], None] = lambda d: None
) -> Callable[[glcore.Canvas, Inputs], None]:
    """A case that builds its tree on the first frame, and then changes, moves and draws it."""

    def case(g: glcore.Canvas, d: Inputs) -> None:
        if not d.root.children:
            build(d)
        change(d)
        for sprite in d.sprites:
            sprite.x += 0.01
        d.root.draw(g)

    return case


def flat(d: Inputs) -> None:
    for sprite in d.sprites:
        d.root.add(sprite)


def groups(d: Inputs) -> None:
    for first in range(0, d.count, 4):
        group = d.root.add(glcore.Node(angle=1, alpha=0.9))
        for sprite in d.sprites[first : first + 4]:
            group.add(sprite)


def chain(d: Inputs) -> None:
    parent = d.root
    for sprite in d.sprites:
        sprite.x = sprite.y = 1
        parent = parent.add(sprite)


def styled(d: Inputs) -> None:
    for sprite, color in zip(d.sprites, d.crowd.colors(), strict=True):
        sprite.color, sprite.alpha, sprite.scale = color, 0.5, 1.5
    flat(d)


def labelled(d: Inputs) -> None:
    flat(d)
    for sprite in d.sprites[::20]:
        sprite.add(glcore.Label("name"))


def sort_by_x(d: Inputs) -> None:
    for sprite in d.sprites:
        sprite.depth = sprite.x


def blink(d: Inputs) -> None:
    for sprite in d.sprites[::10]:
        sprite.visible = not sprite.visible


def animate(d: Inputs) -> None:
    texture = d.textures[d.frame % len(d.textures)]
    for sprite in d.sprites:
        sprite.texture = texture


def replace_one(d: Inputs) -> None:
    sprite = d.sprites[d.frame % d.count]
    parent = sprite.parent
    assert parent is not None
    parent.remove(sprite)
    parent.add(sprite)


CASES: dict[str, Callable[[glcore.Canvas, Inputs], object]] = {
    "plain": tree(flat),
    "groups-of-four": tree(groups),
    "one-chain": tree(chain),
    "styled": tree(styled),
    "with-labels": tree(labelled),
    "depth-sorted": tree(flat, sort_by_x),
    "blinking": tree(flat, blink),
    "animated": tree(flat, animate),
    "one-replaced": tree(flat, replace_one),
    "one-replaced-in-groups": tree(groups, replace_one),
}
