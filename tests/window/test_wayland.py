"""A real Wayland window, on a private compositor under Xvfb."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support.xvfb import TIMEOUT, wait_for, xvfb

pytestmark = pytest.mark.wayland

GAME = """
import sys, glfw, glcore

class Hider(glcore.Game):
    size = (64, 48)

    def update(self, dt):
        if self.steps == 10:
            assert glfw.get_platform() == glfw.PLATFORM_WAYLAND
            glfw.iconify_window(glfw.get_current_context())

    def stop(self):
        print(self.steps)

glcore.run(Hider, steps=40, api=sys.argv[1])
"""


@pytest.fixture
def session(tmp_path):
    # A socket's path has to be short. Headless weston has no keyboard or mouse, which crashes GLFW 3.4.
    with xvfb(tmp_path) as desktop, tempfile.TemporaryDirectory() as runtime:
        env = desktop.env | {"XDG_RUNTIME_DIR": runtime}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=test", "--no-config"]
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as compositor:
            try:
                wait_for(Path(runtime, "test").exists)
                yield env | {"WAYLAND_DISPLAY": "test", "PYGLFW_LIBRARY_VARIANT": "wayland"}
            finally:
                compositor.terminate()


def test_a_minimised_game_plays_on_to_its_end(session, api):
    assert subprocess.check_output([sys.executable, "-c", GAME, api], env=session, timeout=TIMEOUT) == b"40\n"
