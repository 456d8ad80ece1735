# The package itself is the top-level assets/ folder, which only lands here when glcore is installed.

from pathlib import Path

FOLDER: Path
