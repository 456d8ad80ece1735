"""The files that `glcore new` copies."""
