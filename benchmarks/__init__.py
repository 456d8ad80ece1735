"""Measurements of glcore: run `race`, `sweep` or `budgets` with `python -m`, from the repository's root."""
