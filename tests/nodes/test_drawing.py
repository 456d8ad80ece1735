"""Trees of every size and shape must give the picture that the plain recursive calls give."""

import random

import numpy as np
import pytest

import glcore
from glcore import Label, Mesh, Node, Sprite, Texture


class Badge(Sprite):
    def paint(self, gfx, alpha):
        gfx.circle(0, 0, 4, "cyan", alpha=alpha)
        super().paint(gfx, alpha)


@pytest.fixture
def textures():
    """With clear borders, so that rounding at a quad's edge cannot flip a pixel."""
    rng = np.random.default_rng(0)
    images = [rng.integers(60, 256, (3 + i, 6 - i, 4), np.uint8) for i in range(4)]
    return [Texture(np.pad(image, ((1, 1), (1, 1), (0, 0)))) for image in images]


def draw_directly(gfx, node, alpha=1):
    if not node.visible:
        return
    alpha *= node.alpha
    children = sorted(node.children, key=lambda child: child.depth)
    with gfx.push():
        gfx.translate(node.x, node.y)
        gfx.rotate(node.angle)
        gfx.scale(*np.broadcast_to(node.scale, 2))
        for child in (child for child in children if child.depth < 0):
            draw_directly(gfx, child, alpha)
        if isinstance(node, Badge):
            gfx.circle(0, 0, 4, "cyan", alpha=alpha)
        if isinstance(node, Sprite):
            look = {name: getattr(node, name) for name in ("color", "blend", "size", "anchor")}
            gfx.draw(node.texture, alpha=alpha, **look)
        elif isinstance(node, Mesh):
            (gfx.strip if node.strip else gfx.triangles)(node.xy, node.color, alpha=alpha)
        elif isinstance(node, Label):
            gfx.text(node.text, 0, 0, node.color, size=node.size, alpha=alpha)
        for child in (child for child in children if child.depth >= 0):
            draw_directly(gfx, child, alpha)


def assert_drawn_right(gfx, root):
    pictures = []
    for draw in (root.draw, lambda gfx: draw_directly(gfx, root)):
        gfx.clear("#203040")
        draw(gfx)
        pictures.append(gfx.read().astype(int))
    assert pictures[1].std(axis=(0, 1)).any()
    assert np.abs(pictures[0] - pictures[1]).max() <= 4


def change(node, rng, textures, scales):
    choices = {
        "alpha": (1, 0.5, 0.8),
        "visible": (True, True, False),
        "depth": (-1, 0, 0, 2),
        "scale": scales,
        "angle": (0, 90, rng.uniform(0, 360)),
    }
    if isinstance(node, Sprite):
        choices |= {
            "texture": textures,
            "color": (None, "red", (0, 200, 90, 128)),
            "size": (None, (9, 7)),
            "anchor": (None, (0, 1)),
        }
    name = rng.choice(list(choices))
    setattr(node, name, rng.choice(choices[name]))


def grow(rng, textures, count, groups, scales, mixed=False):
    nodes = [Node(32, 32, angle=10, alpha=0.9)]
    for _ in range(count):
        node = Sprite(rng.choice(textures))
        if mixed and rng.random() < 0.04:
            triangle = Mesh([(0, 0), (9, 0), (0, 9)], "lime", strip=rng.random() < 0.5)
            node = rng.choice([Node(), triangle, Badge(textures[0]), Sprite(textures[1], blend="add")])
        node.position = rng.uniform(-22, 22), rng.uniform(-22, 22)
        for _ in range(3):
            change(node, rng, textures, scales)
        node.visible |= len(nodes) < groups
        nodes.append(rng.choice(nodes[:groups]).add(node))
    return nodes


SCALES = {
    "uniform": (1, 0.8, 1.3),
    "flipped": (1, (-1, 1), (1.2, -1.2), -1),
    "sheared": (1, (1.5, 0.7), (-1, 1.4)),
}


@pytest.mark.parametrize("scales", SCALES)
@pytest.mark.parametrize(
    ("count", "groups", "mixed"),
    [(25, 5, True), (300, 1, False), (600, 3, False), (400, 150, False), (500, 9, True)],
)
def test_random_trees_match_direct_calls_as_they_change(gfx, textures, count, groups, mixed, scales):
    rng = random.Random(count)
    nodes = grow(rng, textures, count, groups, SCALES[scales], mixed)
    assert_drawn_right(gfx, nodes[0])
    for node in rng.sample(nodes[1:], 20):
        change(node, rng, textures, SCALES[scales])
    assert_drawn_right(gfx, nodes[0])
    for node in rng.sample(nodes[groups:], 10):
        node.remove() if rng.random() < 0.5 else nodes[0].add(node)
    assert_drawn_right(gfx, nodes[0])


@pytest.mark.parametrize(
    "setting",
    [
        *{"x": 9, "y": 9, "angle": 45, "scale": 2, "alpha": 0.3, "visible": False, "depth": -1}.items(),
        *{"color": "red", "blend": "add", "size": (20, 9), "anchor": (0, 0), "texture": None}.items(),
    ],
    ids=lambda setting: setting[0],
)
def test_any_one_change_shows_in_the_next_frame(gfx, textures, setting):
    root = Node(32, 32)
    for _ in range(100):
        last = root.add(Sprite(textures[0]))
    last.texture = textures[1]
    root.draw(gfx)
    name, value = setting
    setattr(last, name, textures[2] if value is None else value)
    assert_drawn_right(gfx, root)


@pytest.mark.parametrize("count", [3, 200])
def test_sprites_and_labels_share_one_draw_call(gfx, textures, count):
    root = Node()
    for i in range(count):
        group = root.add(Node(i % 50, i // 4))
        group.add(Sprite(textures[i % 4], blend="add" if i % 2 else "alpha"))
        group.add(Label("hi", color="gold", size=12, scale=1 + i % 2))
    root.draw(gfx)
    assert gfx.finish().draw_calls == 1
    assert_drawn_right(gfx, root)


def test_a_chain_of_five_thousand(gfx):
    root = node = Node(0, 10)
    for _ in range(5000):
        node = node.add(Node(0.01, 0, alpha=0.5 ** (1 / 5000)))
    node.add(Sprite(Texture(np.full((2, 2, 4), 255, np.uint8))))
    gfx.clear("black")
    root.draw(gfx)
    assert gfx.read()[10, 48:52, 0] == pytest.approx([0, 128, 128, 0], abs=1)
    root.clear()


def test_a_branch_can_be_drawn_alone_as_well_as_in_its_tree(gfx, textures):
    root = Node(32, 32, angle=30, alpha=0.7)
    branch = root.add(Node(5, 0))
    sprites = [branch.add(Sprite(textures[0], i % 10 * 3, i // 10 * 3)) for i in range(100)]
    for color in ("red", "lime"):
        assert_drawn_right(gfx, root)
        whole = gfx.read().astype(int)
        gfx.clear("#203040")
        branch.draw(gfx)
        assert np.abs(gfx.read() - whole).max() <= 4
        for sprite in sprites:
            sprite.color = color


@pytest.mark.parametrize("count", [2, 200])
def test_nan_draws_nothing_and_a_wrong_type_leaves_the_canvas_usable(gfx, textures, count):
    root = Node()
    group = root.add(Node(float("nan"), 0))
    sprites = [group.add(Sprite(textures[0], 30, 30)) for _ in range(count)]
    gfx.clear("black")
    root.draw(gfx)
    assert not gfx.read()[..., :3].any()
    with pytest.raises(TypeError, match="y is 'up'"):
        sprites[1].y = "up"
    root.draw(gfx)
    gfx.check_balanced()


@pytest.mark.parametrize("count", [1, 300])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("x", 40),
        ("angle", 45),
        ("scale", (2, 1)),
        ("alpha", 0.5),
        ("visible", False),
        ("color", "red"),
        ("size", (9, 3)),
    ],
)
def test_a_subclasss_own_property_is_drawn_in_a_tree_of_any_size(gfx, textures, name, value, count):
    own = type("Own", (glcore.Sprite,), {name: property(lambda self: value, lambda self, _: None)})
    frames = []
    for kind in (own, glcore.Sprite):
        root = glcore.Node()
        for _ in range(count):
            setattr(root.add(kind(textures[0], 20, 20)), name, value)
        gfx.clear()
        root.draw(gfx)
        frames.append(gfx.read())
    assert np.array_equal(*frames)


def test_a_subclass_may_keep_attributes_of_any_ordinary_name(gfx, textures):
    sprite = glcore.Sprite(textures[0], 20, 20)
    sprite.draw(gfx)
    expected = gfx.read()
    for name in [
        "_x",
        "_y",
        "_angle",
        "_scale",
        "_alpha",
        "_parent",
        "_children",
        "flash",
        "data",
        "flatten",
    ]:
        setattr(sprite, name, "mine")
        assert getattr(sprite, name) == "mine"
    gfx.clear("transparent")
    sprite.draw(gfx)
    assert np.array_equal(gfx.read(), expected)


def test_a_subclass_may_keep_private_attributes_of_its_own(gfx):
    sprite = Sprite(Texture(np.full((4, 4, 3), (255, 0, 0), np.uint8)), 2, 2)
    for name in "_texture", "_color", "_blend", "_size", "_anchor", "_router":
        setattr(sprite, name, 0.5)
    sprite.draw(gfx)
    assert (sprite.size, sprite.color) == (None, None)
    assert gfx.read()[3, 3].tolist() == [255, 0, 0, 255]
