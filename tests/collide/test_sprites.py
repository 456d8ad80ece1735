import numpy as np
import pytest
from support.worlds import star, texture

import glcore
from glcore import Node, Rect, Sprite, collide
from glcore.collide import Circle, Segment

BAR = texture(10, 4)


def placed(rng, parent, spread):
    scale = rng.uniform(0.6, 1.5, 2) * rng.choice([-1, 1], 2)
    sprite = Sprite(BAR, *rng.uniform(-spread, spread, 2), angle=rng.uniform(0, 360), scale=tuple(scale))
    sprite.anchor, sprite.size = rng.random(2), [None, (7, 12)][rng.integers(2)]
    return parent.add(sprite)


@pytest.mark.parametrize("seed", range(6))
def test_a_sprite_collides_where_it_is_drawn(seed):
    rng = np.random.default_rng(seed)
    holder = placed(rng, Node(24, 24), 2)
    holder.color = "transparent"
    sprite = placed(rng, holder, 2)
    with glcore.offscreen(48, 48) as gfx:
        sprite.draw(gfx)
        drawn = gfx.read()[..., 3] > 127
    hit = np.reshape(
        [collide.overlaps(Circle(x + 0.5, y + 0.5, 0), sprite) for y, x in np.ndindex(48, 48)], (48, 48)
    )
    assert drawn.sum() > 10
    assert (hit != drawn).sum() <= 2
    rows, columns = np.nonzero(drawn)
    assert sprite.rect.inflated(0.5).contains((columns.min() + 0.5, rows.max() + 0.5))
    assert sprite.rect == pytest.approx(collide.bounds(sprite))


def test_hits_finds_what_testing_each_finds():
    rng, root = np.random.default_rng(1), Node(5, 5, angle=20, scale=(1.5, 0.7))
    others = [placed(rng, root, 25) for _ in range(60)]
    others += [placed(rng, others[n], 9) for n in range(20)] + [Rect(0, 0, 9, 9), Circle(20, 5, 6)]
    for n, sprite in enumerate(others[:80]):
        sprite.hitbox = [None, Circle(9, 0, 4), star(rng, 0, 6, 8), Rect(-15, 0, 30, 1)][n % 4]
    total = 0
    for hero in others[::4]:
        expected = [other for other in others if collide.overlaps(hero, other)]
        expected = [other for other in expected if other is not hero or not isinstance(hero, Sprite)]
        assert collide.hits(hero, others) == expected
        total += len(expected)
    assert total > 80


def test_a_node_stands_for_the_sprites_among_its_children():
    root = Node()
    hero, coin, _ = (root.add(Sprite(BAR, x)) for x in (0, 9, 10))
    root.add(glcore.Label("score"))
    assert collide.hits(hero, root) == collide.hits(hero, root.children) == [coin]
    assert collide.hits(hero, iter([coin])) == [coin]


@pytest.mark.parametrize(
    "change",
    [
        {"texture": texture(40, 4)},
        {"size": (40, 4)},
        {"anchor": (-1, 0.5)},
        {"hitbox": Circle(18, 0, 2)},
        {"scale": 4},
    ],
    ids=lambda change: next(iter(change)),
)
def test_hits_follows_each_change_to_a_sprite(change):
    sprite, probe = Sprite(BAR), Rect(17, -1, 2, 2)
    assert collide.hits(probe, [sprite]) == []
    for name, value in change.items():
        setattr(sprite, name, value)
    assert collide.hits(probe, [sprite]) == [sprite]


def test_a_subclass_may_work_out_its_hitbox_and_place():
    class Blast(Sprite):
        radius = 1
        hitbox = property(lambda self: Circle(0, 0, self.radius))

    class Ghost(Sprite):
        x = property(lambda self: 30, lambda self, x: None)

    blast, ghost, probe = Blast(BAR), Ghost(BAR), Rect(29, 0, 1, 1)
    assert collide.hits(probe, [blast, ghost]) == [ghost]
    blast.radius = 50
    assert collide.hits(probe, [blast, ghost]) == [blast, ghost]


def test_rect_and_hitbox_give_way_to_a_subclass_that_has_its_own():
    class Old(Sprite):
        def __init__(self):
            self.hitbox = [1, 2]
            super().__init__(BAR)
            self.rect = "mine"

    old = Old()
    assert (old.rect, old.hitbox, Sprite(BAR, 5, 2).rect, Sprite(BAR).hitbox) == (
        "mine",
        [1, 2],
        (0, 0, 10, 4),
        None,
    )
    with pytest.raises(TypeError, match=r"Old's hitbox is \[1, 2\]"):
        collide.overlaps(old, old)


def test_a_round_hitbox_stretches_with_its_sprite():
    sprite = Sprite(BAR, scale=(4, 1), angle=90)
    sprite.hitbox = Circle(0, 0, 5)
    assert collide.bounds(sprite) == pytest.approx((-5, -20, 10, 40))
    assert collide.raycast(Segment(3, -50, 3, 0), sprite) == pytest.approx((3, -16), abs=0.2)


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_sprites_that_are_turned_a_quarter_still_only_touch(angle):
    square = texture(8, 8)
    assert not collide.overlaps(Sprite(square, -4, 0, angle=angle), Sprite(square, 4, 0))


def test_one_sprite_is_not_a_collection():
    with pytest.raises(TypeError, match="not a collection"):
        collide.hits(Sprite(BAR), Sprite(BAR))
    with pytest.raises(TypeError, match="not a shape"):
        collide.hits(Sprite(BAR), [(0, 0, 1, 1)])
