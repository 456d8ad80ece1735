"""No argument, however wrong, may do worse than raise: the hot modules are compiled."""

import contextlib
import inspect
import warnings

import numpy as np
from support.pixels import assert_pixel, solid

import glcore

POINTS = np.float32([(1, 2), (30, 9), (20, 40)])
GOOD = {
    **dict.fromkeys(["x", "y", "x1", "y1", "start", "a", "d", "border", "stroke"], 1),
    **dict.fromkeys(["x2", "y2", "width", "height", "radius", "radius_x", "radius_y", "end", "angle"], 20.0),
    **dict.fromkeys(["b", "c", "tx", "ty"], 0.0),
    **dict.fromkeys(["texture", "textures"], solid((9, 9, 9))),
    **dict.fromkeys(["xy", "points", "uv"], POINTS),
    "color": "red",
    "string": "Aa b",
    "path": glcore.Path.from_svg("M0 0C9 30 40 0 40 40z"),
}
ODD = [
    *(
        None,
        True,
        "",
        "x",
        b"1",
        object(),
        (),
        [],
        {},
        (1,),
        (1, "2"),
        (np.nan, 1),
        (1e308, -1e308),
        [[1], [1, 2]],
    ),
    *(0, -1, 1e-320, 1e30, 1e308, -1e308, np.inf, np.nan, 2**31, 2**64, 10**400, 1j, np.float16(3)),
    *(np.zeros(0), np.zeros((0, 2)), np.zeros((3, 0)), np.ones((3, 2, 2)), np.array(2.0), POINTS[::-1, ::-1]),
    *(
        POINTS.astype(float) * 1e37,
        POINTS * np.nan,
        POINTS.astype(">f8"),
        POINTS.astype(object),
        np.full((3, 2), 2**62),
    ),
    *(glcore.Texture.__new__(glcore.Texture), glcore.Path.__new__(glcore.Path), glcore.Node()),
]
CALLS = """draw draw_many nine_slice tiled rect circle circles ellipse arc line polyline polygon path ribbon
    strip triangles text measure translate rotate scale transform clear clip layer target draw_picture"""


def test_every_argument_of_every_call_survives_every_odd_value(monkeypatch):
    with glcore.offscreen(64, 64) as gfx, warnings.catch_warnings(action="ignore"):
        monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
        blocks, tried = [contextlib.nullcontext, gfx.layer, gfx.y_sorted, gfx.snapped, gfx.record], 0
        for call in (getattr(gfx, name) for name in CALLS.split()):
            names = inspect.signature(call).parameters
            good = {name: GOOD[name] for name in names if name in GOOD}
            for name in names:
                for value in ODD:
                    tried += 1
                    errors = TypeError, ValueError, AttributeError, glcore.GlcoreError
                    with contextlib.suppress(*errors), gfx.push(), blocks[tried % 5]():
                        result = call(**good | {name: value})
                        with result if hasattr(result, "__exit__") else gfx.push():
                            gfx.polygon(POINTS, "red")
                gfx.finish()
        gfx.clear("blue")
        assert_pixel(gfx, 5, 5, (0, 0, 255, 255))
    assert tried > 5000


def test_nodes_survive_every_odd_value(gfx):
    class Forgetful(glcore.Sprite):
        def __init__(self):
            pass

    root = glcore.Node()
    for value in [*ODD, Forgetful(), glcore.Sprite.__new__(glcore.Sprite)]:
        for name in [
            "x",
            "angle",
            "scale",
            "alpha",
            "visible",
            "depth",
            "flatten",
            "position",
            "texture",
            "color",
            "blend",
            "size",
            "anchor",
        ]:
            with contextlib.suppress(TypeError, ValueError, AttributeError):
                setattr(root.add(glcore.Sprite(GOOD["texture"], 5, 5)), name, value)
            for use in (
                root.add,
                root.remove,
                root.to_local,
                lambda node: node.draw(gfx),
                lambda _: root.draw(gfx),
            ):
                with contextlib.suppress(TypeError, ValueError, AttributeError):
                    use(value)
            root.clear()
    gfx.finish()
    root.add(glcore.Sprite(solid((0, 255, 0)), 5, 5)).draw(gfx)
    assert_pixel(gfx, 5, 5, (0, 255, 0, 255))
