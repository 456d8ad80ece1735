"""What the measured processes run in: the peers' Python, a display, and the mode's variables."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path

from glcore.cli.bench.mode import CPU_VARIABLES

HERE = Path(__file__).parent
ROOT = HERE.parent
OUT = HERE / "out"


def peers_python() -> str:
    """The peers' interpreter. They get an environment of their own because arcade pins an old Pillow."""
    folder, wanted = HERE / ".venv", HERE / "requirements.txt"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # The peers must run on the same Python as glcore.
    installed, recipe = folder / wanted.name, f"# {sys.version}\n".encode() + wanted.read_bytes()
    if not (python.exists() and installed.exists() and installed.read_bytes() == recipe):
        print(f"Installing the peers into {folder}", file=sys.stderr)
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        if subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", wanted]).returncode:
            raise SystemExit(f"pip could not install {wanted}; its message is above")
        installed.write_bytes(recipe)
    return str(python)


@contextlib.contextmanager
def display() -> Iterator[dict[str, str]]:
    """The variables that reach a display: the user's own, or else a private Xvfb."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        yield {}
        return
    if not shutil.which("Xvfb"):
        raise SystemExit("There is no display and no Xvfb; set DISPLAY, or install xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            if not (number := server.stdout.readline().strip()):
                raise SystemExit(f"Xvfb did not start; run `{' '.join(command)}` to see why")
            yield {"DISPLAY": f":{number}", "PYGLFW_LIBRARY_VARIANT": "x11", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


def variables(mode: str) -> dict[str, str]:
    """This process's environment, set to "cpu" or "raster" mode whichever it was in."""
    plain = {name: value for name, value in os.environ.items() if name not in CPU_VARIABLES}
    return plain | CPU_VARIABLES if mode == "cpu" else plain


def output_of(python: str, *arguments: str, env: dict[str, str] | None = None) -> str:
    """Run Python in the repository's root; a failure ends this command with that process's message."""
    done = subprocess.run([python, *arguments], cwd=ROOT, env=env, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"python {' '.join(arguments)} failed:\n{done.stderr}")
    return done.stdout


def driver() -> str:
    """The name and version of the driver that draws in raster mode."""
    code = "import glcore; d = glcore.offscreen(1, 1).driver; print(f'{d.renderer}, {d.version}')"
    return output_of(sys.executable, "-c", code, env=variables("raster")).strip()


def hardware() -> str:
    """The processor, the system and Python, in one line."""
    processor = platform.processor() or platform.machine()
    if shutil.which("lscpu"):
        listing = subprocess.run(["lscpu"], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
        names = [line.split(":", 1)[1] for line in listing.stdout.splitlines() if "Model name:" in line]
        processor = names[0].strip() if names else processor
    system = f"{platform.system()} {platform.machine()}"
    return f"{os.cpu_count()} cores of {processor}, {system}, Python {platform.python_version()}"
