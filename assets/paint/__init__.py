"""Scripts that paint the bundled art. Each module has a `paint()` that rewrites its files."""
