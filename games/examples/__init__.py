"""One short game for each feature."""
