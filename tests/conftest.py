import os

import pytest

import glcore


@pytest.fixture(params=["gl", "gles"])
def api(request):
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
def pytest_runtest_makereport():
    """On CI everything is installed, so a skip could only hide a broken set-up."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped on CI: {report.longrepr}"
    return report
