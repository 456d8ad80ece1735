"""Scripts that paint the bundled art. Each has a `paint(folder)` that rewrites its files."""
