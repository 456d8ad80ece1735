"""Starpuff: a shoot-'em-up of three stages and a boss."""

from .game import Shooter

__all__ = ["Shooter"]
