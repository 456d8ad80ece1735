"""What GLFW does only on macOS or Windows, acted out by a stand-in for it."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import MagicMock

import glfw
import pytest

import glcore
from glcore.window import event_queue, sizing, window


@pytest.fixture
def system(monkeypatch):
    fake = MagicMock()
    fake.configure_mock(**{name: value for name, value in vars(glfw).items() if name.isupper()})
    fake.get_version.return_value = (3, 4, 0)
    fake.get_primary_monitor.return_value = None
    fake.get_monitors.return_value = []
    fake.joystick_present.return_value = False
    fake.get_key_name.return_value = None
    fake.get_cursor_pos.return_value = fake.get_window_pos.return_value = (0, 0)
    fake.get_window_size.return_value = fake.get_framebuffer_size.return_value = (64, 64)
    for module in (window, event_queue, sizing):
        monkeypatch.setattr(module, "glfw", fake)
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


@pytest.mark.parametrize(
    ("key", "modifiers", "reads"),
    [
        (glfw.KEY_V, event_queue._COMMAND, 1),
        (glfw.KEY_INSERT, glfw.MOD_SHIFT, 1),
        (glfw.KEY_V, 0, 0),
        (glfw.KEY_C, event_queue._COMMAND, 0),
        (glfw.KEY_V, event_queue._COMMAND | glfw.MOD_ALT, 0),  # AltGr on Windows
    ],
)
def test_the_clipboard_is_read_only_when_the_player_pastes(system, key, modifiers, reads):
    system.get_clipboard_string.return_value = b"caf\xc3\xa9\r\n\xff"
    opened = open_window()
    for action in (glfw.PRESS, glfw.REPEAT, glfw.RELEASE):
        callback(system.set_key_callback)(None, key, 0, action, modifiers)
    pastes = [event.text for event in opened.poll() if isinstance(event, glcore.events.Paste)]
    assert (system.get_clipboard_string.call_count, pastes) == (reads, ["café\n\ufffd"] * reads)


def test_a_pad_with_no_mapping_is_reported_once_each_time_it_is_plugged_in(system, caplog):
    system.get_gamepad_state.return_value = None
    system.get_joystick_name.return_value, system.get_joystick_guid.return_value = b"Odd Pad", b"03" * 16
    opened = open_window()
    for plugged in ([2], [2], [], [2]):
        system.joystick_present.side_effect = plugged.__contains__
        assert opened.poll() == []
    assert len(caplog.messages) == 2
    assert all(words in caplog.messages[0] for words in ("Odd Pad", "03" * 16, "SDL_GAMECONTROLLERCONFIG"))


def test_glfw_is_given_the_table_of_gamepads(system):
    open_window()
    assert system.update_gamepad_mappings.call_args.args[0].count("platform:Mac OS X") > 300


@pytest.mark.parametrize("density", [1.25, 1.5, 1.75, 2])
def test_a_scaled_framebuffer_is_snapped_to_a_whole_multiple(system, density):
    system.get_window_size.return_value = (960, 540)
    system.get_framebuffer_size.return_value = (int(960 * density), int(540 * density))
    sizing.snap_to_multiple(None, (320, 180))
    width, height = (int(side * density) for side in system.set_window_size.call_args.args[1:])
    assert (width // 320, height // 180) == (round(3 * density),) * 2
    assert max(width % 320, height % 180) <= 1
