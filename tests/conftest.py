import os
import sys

import pytest
from support.drivers import imitate_a_card, need, refusals

import glcore


def pytest_addoption(parser):
    parser.addoption("--like-a-card", action="store_true", help="draw as a graphics card does")


@pytest.fixture(scope="session", autouse=True)
def driver(request):
    with pytest.MonkeyPatch.context() as monkeypatch:
        if request.config.getoption("like_a_card"):
            imitate_a_card(monkeypatch)
        yield


@pytest.fixture(params=["gl", "gles"])
def api(request):
    need(request.param)
    return request.param


@pytest.fixture
def gfx(api):
    """A 64 x 64 canvas, once on each API, that must end with no GL error."""
    with glcore.offscreen(64, 64, api=api) as canvas:
        yield canvas
        device = canvas._renderer.device
        if not device.closed:
            with device.open():
                assert device.gl.error == "GL_NO_ERROR"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test that was refused an API which this machine lacks is skipped.

    Linux CI has everything installed, so there a skip could only hide a broken set-up.
    """
    report = yield
    if os.environ.get("CI") and sys.platform == "linux":
        if report.skipped:
            report.outcome, report.longrepr = "failed", f"skipped on CI: {report.longrepr}"
    elif report.failed and call.excinfo:
        output = f"{call.excinfo.value} {report.capstdout} {report.capstderr}"
        if refusal := next((message for message in refusals().values() if message in output), None):
            report.outcome, report.longrepr = "skipped", (str(item.path), item.location[1], refusal)
    return report
