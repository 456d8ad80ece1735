import copy
import gc
import weakref

import numpy as np
import pytest

from glcore import Node, Sprite, Texture


def test_adding_moves_a_node_from_its_old_parent():
    first, second = Node(), Node()
    child = first.add(Node())
    assert second.add(child) is child
    assert (first.children, second.children, child.parent) == ((), (child,), second)


def test_a_cycle_is_refused():
    root = Node()
    leaf = root.add(Node()).add(Node())
    for parent, child in [(leaf, root), (leaf, leaf), (root, root)]:
        with pytest.raises(ValueError, match="cycle"):
            parent.add(child)
    assert root.parent is None


def test_removing_is_safe_in_a_loop_and_twice():
    root = Node()
    nodes = [root.add(Node()) for _ in range(6)]
    for child in root.children[::2]:
        root.remove(child)
        child.remove()
        root.remove(child)
    assert root.children == tuple(nodes[1::2])
    with pytest.raises(ValueError, match="another node's child"):
        Node().remove(nodes[1])


@pytest.mark.parametrize("kept", [0, 100])
def test_a_removed_node_is_let_go(gfx, kept):
    root, texture = Node(), Texture.blank(1, 1)
    for _ in range(kept + 1):
        last = weakref.ref(root.add(Sprite(texture)))
    root.draw(gfx)
    last().remove()
    root.draw(gfx)
    gc.collect()
    assert last() is None


def test_points_convert_both_ways():
    child = Node(100, 50, angle=90, scale=(2, 3)).add(Node(10, 0, scale=-1))
    assert child.to_world() == pytest.approx((100, 70))
    assert child.to_world((1, 2)) == pytest.approx((106, 68))
    assert child.to_local((106, 68)) == pytest.approx((1, 2))


def test_attributes_read_back_and_users_may_add_their_own():
    color = np.array([1, 2, 3])
    sprite = Sprite(Texture.blank(1, 1), scale=[2, 3], color=color, depth=4, visible=False, size=(5, 6))
    color[0] = 99
    sprite.position += np.array([1, 2])
    sprite.health = 3
    assert (sprite.scale, sprite.color, sprite.depth, sprite.visible) == ((2, 3), (1, 2, 3, 255), 4, False)
    assert (sprite.x, sprite.y, sprite.size, sprite.health) == (1, 2, (5, 6), 3)


def test_mistakes_are_named():
    class Wrong(Node):
        def draw(self, gfx):
            pass

    texture = Texture.blank(1, 1)
    with pytest.raises(TypeError, match="override paint"):
        Node().add(Wrong())
    with pytest.raises(TypeError, match="not a node"):
        Node().add(texture)
    with pytest.raises(TypeError, match="pass a Texture"):
        Sprite("ship.png")
    with pytest.raises(ValueError, match="blend"):
        Sprite(texture, blend="plus")
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(Sprite(texture))
    with pytest.raises(ValueError, match="scale"):
        Node(scale=(1, 2, 3))
