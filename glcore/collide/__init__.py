"""Collisions: single shapes against each other, and whole arrays of circles. Touching is never a hit."""

from glcore.collide.arrays import pairs, segments_hit
from glcore.collide.shapes import Circle, Contact, Segment, bounce, contact, overlaps, raycast

__all__ = [
    "Circle",
    "Contact",
    "Segment",
    "bounce",
    "contact",
    "overlaps",
    "pairs",
    "raycast",
    "segments_hit",
]
