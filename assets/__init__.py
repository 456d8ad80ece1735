"""The bundled games' art, courses and music."""

from pathlib import Path

FOLDER = Path(__file__).parent
