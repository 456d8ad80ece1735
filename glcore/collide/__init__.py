"""Collisions: shapes and sprites against each other, whole arrays, and sliding. Touching is never a hit."""

from glcore.collide.arrays import box_pairs, pairs, segments_hit
from glcore.collide.moving import Slide, move
from glcore.collide.shapes import Contact, bounce, bounds, contact, hits, overlaps, raycast
from glcore.geometry.shapes import Circle, Polygon, Segment

__all__ = [
    "Circle",
    "Contact",
    "Polygon",
    "Segment",
    "Slide",
    "bounce",
    "bounds",
    "box_pairs",
    "contact",
    "hits",
    "move",
    "overlaps",
    "pairs",
    "raycast",
    "segments_hit",
]
