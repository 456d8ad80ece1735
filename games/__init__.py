"""The bundled games and examples. They use glcore's public names only."""
