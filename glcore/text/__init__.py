"""Fonts, and the layout that turns strings and spans into lines of glyphs. None of it needs a device."""
