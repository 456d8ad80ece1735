import subprocess
import sys
import threading

import miniaudio
import pytest

from glcore import Song
from glcore.audio import output
from glcore.audio.feed import Feed
from glcore.audio.output import Speaker
from glcore.audio.service import Audio


def run_script(body):
    script = f"from glcore.audio.output import Speaker; from glcore.audio.service import Audio\n{body}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)


def test_the_null_device_takes_the_games_sound_even_after_a_fault(monkeypatch, caplog):
    heard, blocks, pull = threading.Event(), [], Feed.pull

    def pull_after_one_fault(feed, count):
        blocks.append(count)
        if len(blocks) == 1:
            raise MemoryError
        block = pull(feed, count)
        if any(block):
            heard.set()
        return block

    monkeypatch.setattr(Feed, "pull", pull_after_one_fault)
    monkeypatch.setenv("GLCORE_AUDIO", "null")
    audio = Audio()
    with Speaker(audio) as speaker:
        audio.music(Song("c"))
        audio.advance()
        assert heard.wait(30)
    assert speaker.backend == "Null"
    assert set(blocks) == {48 * output.PERIOD_MILLISECONDS}
    assert not audio.listeners
    assert "mixing failed" in caplog.text
    assert f"{speaker.underruns} underruns" in caplog.text


@pytest.mark.parametrize(("sample", "underruns"), [(b"\1", 1), (b"\0", 0)])
def test_a_late_callback_during_a_sound_is_one_underrun(monkeypatch, sample, underruns):
    monkeypatch.setattr(Feed, "pull", lambda feed, count: sample * count)
    times = [0, 0.008, 0.016, 0.035, 0.036, 0.040, 0.140, 0.141, 0.142, 0.150]
    monkeypatch.setattr(output, "perf_counter", iter([0, *times]).__next__)
    monkeypatch.setattr(output, "_BUFFER_SECONDS", 0.024)
    speaker = Speaker(Audio())
    stream = speaker._stream()
    next(stream)
    counts = [stream.send(384) and speaker.underruns for _ in times]
    assert counts == [0] * 6 + [underruns] * 4


@pytest.mark.parametrize("device", ["default", "off"])
def test_with_no_device_nothing_listens(monkeypatch, device):
    def fail(*arguments, **options):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", fail)
    audio = Audio()
    with Speaker(audio, device) as speaker:
        assert speaker.backend is None
        assert not audio.listeners


def test_an_unknown_device_is_refused(monkeypatch):
    monkeypatch.setenv("GLCORE_AUDIO", "loud")
    with pytest.raises(ValueError, match=r"GLCORE_AUDIO is 'loud'.*default, null, off"):
        Speaker(Audio())


def test_looking_for_a_device_prints_nothing_and_gives_stderr_back():
    result = run_script("with Speaker(Audio(), 'default'): pass\nraise SystemExit('after')")
    assert result.stderr == "after\n"


def test_the_interpreter_exits_with_a_speaker_left_open():
    assert run_script("speaker = Speaker(Audio(), 'null').__enter__()").returncode == 0
