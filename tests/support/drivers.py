"""What this machine can draw with, and a way to make a software driver draw as a graphics card does."""

import re
import sys
from collections import defaultdict, deque
from functools import cache

import pytest

import glcore
from glcore.gpu import context, glsl, headless
from glcore.gpu.glsl import shader_file

uses_egl = pytest.mark.skipif(sys.platform in ("darwin", "win32"), reason="this system draws without EGL")


@cache
def refusals():
    """The APIs that cannot draw here, each with glcore's message."""
    messages = {}
    for api in headless.APIS:
        try:
            glcore.offscreen(1, 1, api=api).close()
        except glcore.GlcoreError as error:
            messages[api] = str(error)
    return messages


def need(*apis):
    """Skip the test unless each of these APIs can draw here."""
    for api in apis:
        if api in refusals():
            pytest.skip(refusals()[api])


# For a test whose failure would not quote the refusal, and so would not become a skip by itself.
needs_a_canvas = pytest.mark.skipif("auto" in refusals(), reason="no graphics driver can draw here")


def use_new_contexts(monkeypatch):
    """Keep later canvases from the contexts, and so the programs, of earlier ones."""
    monkeypatch.setattr(headless, "_spare", defaultdict(deque))


def imitate_a_card(monkeypatch, steps=256):
    """Later canvases use a card's one program, and interpolate from vertices snapped to `steps` a pixel."""

    def snapping(name):
        source, count = re.subn(
            r"(gl_Position = vec4\(\()(\w+)", rf"\1round({steps}.0 * \2) / {steps}.0", shader_file(name)
        )
        assert count == name.endswith(".vert")
        return source

    use_new_contexts(monkeypatch)
    monkeypatch.setattr(glsl, "shader_file", snapping)
    monkeypatch.setattr(context, "_SOFTWARE", ())
