import numpy as np
import pytest
from support.pixels import noise

import glcore
from glcore.gpu.presenter import Presenter


@pytest.mark.parametrize("samples", [0, 4], ids=["plain", "forced anti-aliasing"])
@pytest.mark.parametrize("scale", [1, 3])
def test_a_window_shows_the_frame_exactly_with_black_around_it(gfx, samples, scale, monkeypatch):
    image, size = noise(0, 64, 64, opaque=True), (210, 200)
    gfx.draw(glcore.Texture(image), anchor=(0, 0))
    gfx.finish()
    device = gfx._renderer.device
    if samples > device.gl.max_samples:
        pytest.skip("this driver cannot multisample")
    with device.open():
        gl, own = device.gl, device.own
        window = own(gl.framebuffer(own(gl.renderbuffer(size, samples=samples))))
        shown = own(gl.framebuffer(own(gl.renderbuffer(size))))
        monkeypatch.setitem(vars(gl), "_screen", window)
        Presenter(device).present(gfx._renderer.executor.surface, size, (9, 5), (64 * scale, 64 * scale))
        gl.copy_framebuffer(shown, window)
        pixels = np.frombuffer(shown.read(components=4), np.uint8).reshape(200, 210, 4)[::-1]
    wanted = np.full((200, 210, 4), (0, 0, 0, 255))
    wanted[5 : 5 + 64 * scale, 9 : 9 + 64 * scale] = image.repeat(scale, axis=0).repeat(scale, axis=1)
    assert np.array_equal(pixels, wanted)
