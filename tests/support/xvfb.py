"""A private X server, and real key and mouse events for the windows on it."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

TIMEOUT = 60


class Desktop:
    def __init__(self, display, home):
        self.env = {key: value for key, value in os.environ.items() if key != "WAYLAND_DISPLAY"} | {
            "DISPLAY": display,
            "PYGLFW_LIBRARY_VARIANT": "x11",
            "GLCORE_AUDIO": "off",
            "XDG_DATA_HOME": str(home / "data"),
            "PYTHONUNBUFFERED": "1",
        }
        self.home = home

    @contextmanager
    def glcore(self, *arguments, **env):
        """The `glcore` command, running in the background in `home`."""
        with subprocess.Popen(
            [sys.executable, "-m", "glcore", *map(str, arguments)],
            env=self.env | env,
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            watchdog = threading.Timer(2 * TIMEOUT, process.kill)  # ends a test that waits on its output
            watchdog.start()
            try:
                yield process
            finally:
                watchdog.cancel()
                process.kill()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=TIMEOUT).stdout

    def window(self, title):
        """Wait for a window whose title matches, give it the keyboard, and return its id."""
        window = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", title).split())[0]
        self.xdotool("windowfocus", window)
        return window

    def grab(self):
        """The whole screen as a PIL image."""
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])


def read_until(process, text):
    """The game's output up to the first line with `text`. This paces the test by the game, not the clock."""
    lines = []
    for line in process.stdout:
        lines.append(line.strip())
        if text in line:
            return lines
    pytest.fail(f"the game ended before {text!r}: {lines} {process.stderr.read()}")


def wait_for(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.03)
    return result


@contextmanager
def xvfb(home, size=(1280, 800)):
    """A Desktop whose programs run in, and save under, `home`. Skips without Xvfb."""
    if not (sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("the window tests need Linux, Xvfb and xdotool")
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield Desktop(f":{number}", home)
        finally:
            server.terminate()
