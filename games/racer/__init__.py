"""Sakura Sprint: a top-down time trial against the ghost of your best lap."""

from .game import Racer

__all__ = ["Racer"]
