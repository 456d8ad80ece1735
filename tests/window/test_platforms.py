"""What GLFW does only on macOS or Windows, acted out by a stand-in for it."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import MagicMock

import glfw
import pytest

import glcore
from glcore.window import event_queue, window


@pytest.fixture
def system(monkeypatch):
    fake = MagicMock()
    fake.configure_mock(**{name: value for name, value in vars(glfw).items() if name.isupper()})
    fake.get_version.return_value = (3, 4, 0)
    fake.get_primary_monitor.return_value = None
    fake.get_monitors.return_value = []
    fake.joystick_is_gamepad.return_value = False
    fake.get_window_size.return_value = fake.get_framebuffer_size.return_value = (64, 64)
    monkeypatch.setattr(window, "glfw", fake)
    monkeypatch.setattr(event_queue, "glfw", fake)
    return fake


def open_window():
    return window.Window("Test", (64, 64), es=False)


def callback(setter):
    return setter.call_args.args[1]


@pytest.mark.parametrize(("seconds", "redraws"), [(0.001, 0), (1, 1)])
def test_damage_is_redrawn_only_while_polling_is_blocked(system, monkeypatch, seconds, redraws):
    opened = open_window()
    opened.redraw = MagicMock()
    monkeypatch.setattr(window, "time", SimpleNamespace(perf_counter=iter([0, seconds]).__next__))
    damage = callback(system.set_window_refresh_callback)
    system.poll_events.side_effect = lambda: damage(None)
    opened.poll()
    damage(None)
    assert opened.redraw.call_count == redraws


def test_the_click_that_brings_the_focus_back_lands_where_the_cursor_now_is(system):
    opened = open_window()
    callback(system.set_cursor_pos_callback)(None, 1, 1)
    callback(system.set_window_focus_callback)(None, False)
    system.get_cursor_pos.return_value = (30, 40)
    callback(system.set_window_focus_callback)(None, True)
    callback(system.set_mouse_button_callback)(None, glfw.MOUSE_BUTTON_LEFT, glfw.PRESS, 0)
    assert opened.poll()[-1] == glcore.events.PointerDown(30, 40)


def test_macos_refuses_a_window_off_the_main_thread(system, monkeypatch):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="darwin"))
    with ThreadPoolExecutor() as threads, pytest.raises(glcore.GlcoreError, match="main thread"):
        threads.submit(open_window).result()
    system.init.assert_not_called()
