import signal

import pytest

from glcore.window.signals import signals_deferred


def test_ctrl_c_is_raised_after_the_block_and_not_inside_it():
    finished = []

    def poll():
        with signals_deferred():
            signal.raise_signal(signal.SIGINT)
            finished.append(True)

    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            poll()
    finally:
        signal.signal(signal.SIGINT, inherited)
    assert finished
