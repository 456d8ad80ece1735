import numpy as np
import pytest
from support.listening import between, cents, hertz_of, largest_jump, onsets, pitch, render, spectrum

from glcore import Song
from glcore.audio import SAMPLE_RATE, waves


@pytest.mark.parametrize("voice", ["pulse1", "pulse2", "triangle"])
@pytest.mark.parametrize(
    ("note", "key"), [("o1 a", 33), ("o4 c", 60), ("o4 a", 69), ("o6 f+", 90), ("o8 b", 119)]
)
def test_a_note_is_in_tune(voice, note, key):
    assert cents(pitch(render(Song(f"{voice}: {note}"))), hertz_of(key)) < 1


@pytest.mark.parametrize("tempo", [77, 120, 233])
def test_onsets_keep_the_tempo_to_the_sample_through_the_loop(tempo):
    found = onsets(render(Song(f"t{tempo} q4 l16 ccc"), 120, loop=True))
    interval = SAMPLE_RATE * 60 / tempo / 4
    assert len(found) == np.ceil(2 * SAMPLE_RATE / interval)
    assert found == pytest.approx(np.arange(len(found)) * interval, abs=3)


@pytest.mark.parametrize(("number", "duty"), [(0, 0.125), (1, 0.25), (2, 0.5), (3, 0.75)])
def test_a_pulse_has_its_duty_and_no_offset(number, duty):
    samples = between(render(Song(f"@{number} o2 a")), 0.1, 0.4)
    assert (samples > 0).mean() == pytest.approx(duty, abs=0.01)
    assert abs(samples.mean()) < 0.001


@pytest.mark.parametrize("text", ["@0 o7 a", "@2 o8 g", "triangle: o7 c"])
def test_a_high_note_has_only_its_own_harmonics(text):
    samples = between(render(Song(text)), 0.1, 0.4)
    hertz, amplitude = spectrum(samples)
    base = pitch(samples)
    foreign = np.abs(hertz - np.round(hertz / base) * base) > 60
    assert amplitude[foreign].max() < amplitude.max() / 1000


def test_noise_is_a_fifteen_bit_shift_register():
    bits = waves.noise() > 0
    register = sum(int(bit) << place for place, bit in enumerate(bits[:15]))
    expected = []
    for _ in bits:
        expected.append(register & 1)
        register = register >> 1 | ((register ^ register >> 1) & 1) << 14
    assert np.array_equal(bits, expected)


def test_higher_noise_is_brighter():
    low, high = (np.count_nonzero(np.diff(render(Song(f"noise: o{octave} a")) > 0)) for octave in (2, 4))
    assert high / low == pytest.approx(4, rel=0.15)


def test_an_envelope_rises_falls_and_holds():
    samples = render(Song("v15 @e100,200,5 o5 a2"))
    full = between(render(Song("v15 o5 a2")), 0.1, 0.2).std()
    levels = [between(samples, time - 0.003, time + 0.003).std() / full for time in (0.05, 0.1, 0.35, 0.9)]
    assert levels == pytest.approx([0.5, 1, 1 / 3, 1 / 3], abs=0.03)


def test_a_slide_passes_through_the_notes_between():
    samples = render(Song("triangle: (a>a)1"))
    for time in (0.5, 1, 1.5):
        assert cents(pitch(between(samples, time - 0.02, time + 0.02)), hertz_of(69 + 6 * time)) < 5


def test_an_arpeggio_cycles_thirty_notes_a_second():
    samples = render(Song("o6 {ceg}4"))
    for i, key in enumerate([84, 88, 91] * 3):
        assert cents(pitch(between(samples, i / 30, (i + 1) / 30)), hertz_of(key)) < 5


def test_vibrato_swings_by_its_depth():
    samples = render(Song("@v50 o6 a2"))
    heard = np.array([pitch(between(samples, time, time + 0.01)) for time in np.arange(0.45, 0.8, 0.01)])
    assert (cents(heard.min(), 1760), cents(heard.max(), 1760)) == pytest.approx((50, 50), abs=6)


def test_notes_start_and_end_without_a_click():
    steady = largest_jump(between(render(Song("triangle: o2 b")), 0.1, 0.4))
    assert largest_jump(render(Song("triangle: o2 l31 q5 a b e r q8 f& g a&"), 60, loop=True)) < 1.3 * steady


def test_a_last_slur_hides_the_seam_of_a_loop():
    drone = render(Song("triangle: o3 a17&"), 30, loop=True)
    assert between(drone, 0.01, 0.45) == pytest.approx(
        between(render(Song("triangle: o3 a")), 0.01, 0.45), abs=1e-3
    )
