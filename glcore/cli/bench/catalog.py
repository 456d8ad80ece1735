"""Every scene's name, usual count and meaning. The race imports this too, so it needs nothing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scene:
    """A frame does `work` `count` times, and its speed is given in `unit` a second."""

    count: int
    work: str
    unit: str = "sprites"


RACED = {
    "bulk": Scene(100_000, "sprites from arrays"),
    "objects": Scene(10_000, "sprite objects; x, y and angle set on each"),
    "static": Scene(100_000, "sprites, of which 100 move"),
    "immediate": Scene(10_000, "draw calls"),
    "styled": Scene(10_000, "draw calls, each tinted and scaled, under a camera"),
    "stack": Scene(5_000, "times push, translate, rotate, scale, draw, pop"),
    "blends": Scene(5_000, "draw calls, alpha or additive at random"),
    "text": Scene(200, "labels of 13 characters, all changing", "labels"),
    "shapes": Scene(2_000, "circle calls", "circles"),
    "particles": Scene(20_000, "living particles, updated and drawn"),
    "trails": Scene(100, "ribbons of 20 points", "ribbons"),
}
# Raced too, but reported beside the rest, and not in their mean.
BESIDE = {
    "polygons": Scene(200, "turning stars of 10 corners", "polygons"),
    "paths": Scene(200, "changing Bézier curves, stroked", "paths"),
    "crowd": Scene(500, "sprites sorted by y, of which a fifth flash"),
}
_OTHERS = {
    "deep-tree": Scene(10_000, "turning sprite nodes, in chains 100 deep"),
    "changing-tree": Scene(10_000, "moving sprite nodes; one in a hundred is replaced on each frame"),
    "collide": Scene(5_000, "circles against as many others, by collide.pairs", "circles"),
    "small-frame": Scene(50, "mixed calls: sprites, shapes and text", "calls"),
    "line-chart": Scene(16_000, "noisy points of a translucent polyline, 640 pixels wide", "points"),
    "shaped-text": Scene(200, "labels in Arabic and Hindi, all changing", "labels"),
    "rich-text": Scene(200, "labels with a coloured span and an icon, all changing", "labels"),
    "growing-text": Scene(20, "outlined damage numbers, each changing its size", "labels"),
    "tile-map": Scene(1_000_000, "tiles in a square map, scrolling", "frames"),
    "set-tile": Scene(1_000_000, "tiles in a square map; one in view changes on each frame", "frames"),
    "hits": Scene(10_000, "moving sprites against one, by collide.hits"),
    "move-many": Scene(1_000, "circles that slide along a map's walls", "circles"),
    "flow": Scene(65_536, "cells of a flow field, made afresh", "cells"),
    "sight": Scene(1_600, "cells seen from their middle, by visible_from", "cells"),
    "steps": Scene(1_000, "steps of a small game, with no drawing", "steps"),
    "frames-84": Scene(20, "sprites in a game that is stepped and read into NumPy at 84 x 84", "frames"),
    "frames-720": Scene(20, "sprites in the same game at 1280 x 720", "frames"),
    "frames-alpha": Scene(20, "circles on a translucent canvas of 1280 x 720, only read back", "frames"),
    "episodes": Scene(20, "sprites in the 84 x 84 game, opened and closed for one frame", "frames"),
}
SCENES = RACED | BESIDE | _OTHERS
