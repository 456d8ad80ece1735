"""Kagekiri: a ninja holds back a night parade of spirits with sword and shuriken."""

from .game import Ninja

__all__ = ["Ninja"]
