"""The game layer."""
