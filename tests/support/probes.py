"""Games that note what they see, and stand-ins for a window and a clock."""

from types import SimpleNamespace

import glcore
from glcore.runtime.loop import Loop


class Probe(glcore.Game):
    """Counts the presses of space, and marks the pointer with a red square."""

    size = (40, 30)
    title = "Probe"
    background = "navy"

    def start(self):
        self.presses = 0
        self.seen = []
        self.shown_at = []

    def update(self, dt):
        self.presses += self.input.pressed("space")
        self.seen += self.input.events

    def draw(self, gfx):
        self.shown_at.append(self.steps - 1 + self.step_fraction)
        x, y = self.input.pointer
        gfx.rect(x - 2, y - 2, 4, 4, "red")


class FakeClock:
    def __init__(self):
        self.now = 1000.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class FakeWindow:
    def __init__(self, framebuffer_size, pixel_ratio=1.0):
        self.framebuffer_size = framebuffer_size
        self.pixel_ratio = pixel_ratio
        self.refresh_rate = 60
        self.fullscreen = False
        self.pixels_per_point = 1.0
        self.layout = {}
        self.cursors, self.icons, self.copied = [], [], []
        self.events = []
        self.swaps = 0

    def poll(self):
        events, self.events = self.events, []
        return events

    def swap(self):
        self.swaps += 1

    def set_title(self, title):
        self.title = title

    def set_cursor(self, look, hotspot=(0, 0)):
        self.cursors.append((look, hotspot))

    def set_icon(self, image):
        self.icons.append(image)

    def set_clipboard(self, text):
        self.copied.append(text)

    def set_fullscreen(self, fullscreen):
        self.fullscreen = fullscreen


def fake_loop(playthrough, window, canvas, steps=None):
    """A loop that presents to `window.picture` and `window.corner`, and whose first frame is due."""

    def present(framebuffer_size, corner, size):
        window.picture, window.corner = canvas.read(), corner
        return canvas.finish()

    screen = SimpleNamespace(canvas=canvas, resize=canvas.resize, present=present)
    clock = FakeClock()
    loop = Loop(playthrough, window, screen, clock, steps)
    loop._pacer.wait(window.refresh_rate)
    return loop, clock
