import numpy as np
import pytest

from glcore import Path


def steps(text):
    return np.array(Path.from_svg(text).steps).reshape(-1, 7)


@pytest.mark.parametrize(
    ("short", "plain"),
    [
        ("m1 2 3 4 1 1", "M1 2 L4 6 L5 7"),
        ("\ufeff\r\n M1,2\th3\nv-1.5e0Zl1 1 ", "M1 2 L4 2 L4 0.5 Z L2 3"),
        ("M.5.5-1-2+3.,4", "M0.5 0.5 L-1 -2 L3 4"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0"),
        ("M0 0q1 1 2 0t2 0 2 0", "M0 0 Q1 1 2 0 Q3 -1 4 0 Q5 1 6 0"),
        ("M0 0Q1 1 2 0S3 3 4 0T6 0", "M0 0 Q1 1 2 0 C2 0 3 3 4 0 Q4 0 6 0"),
        ("M0 0a5 5 0 016 0", "M0 0 A5 5 0 0 1 6 0"),
        ("M0 0A1 1 0 0 1 6 0", "M0 0 A3 3 0 0 1 6 0"),
        ("M0 0A0 1 0 0 1 6 0", "M0 0 L6 0"),
    ],
)
def test_short_forms_mean_what_svg_says(short, plain):
    assert steps(short) == pytest.approx(steps(plain), abs=1e-6)


def test_an_arc_by_its_ends_is_the_arc_by_its_centre():
    rng = np.random.default_rng(0)
    for _ in range(200):
        (x, y, angle, start), radii = rng.uniform(-200, 200, 4), rng.uniform(1, 50, 2)
        sweep = rng.uniform(1, 359) * rng.choice([-1, 1])
        expected = np.array(Path().arc(x, y, radii, start, start + sweep, angle=angle).steps).reshape(-1, 7)
        flags = int(abs(sweep) > 180), int(sweep > 0)
        numbers = *expected[0, 5:], *radii, angle, *flags, *expected[-1, 5:]
        assert steps("M{} {} A{} {} {} {} {} {} {}".format(*numbers)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs an M at character 1, but has its end"),
        ("L1 1", "needs an M"),
        ("M1 1 L2", "needs a number at character 8, but has its end"),
        ("M1 1 X2 2", "character 6, but has 'X2 2'"),
        ("M1 1 z 2 2", "a command letter"),
        ("M0 0 A1 1 0 2 0 1 1", "flag"),
        ("M0 1e999", "finite"),
        ('<path d="M0 0"/>', "only what is inside"),
    ],
)
def test_wrong_text_is_refused_with_its_place(text, message):
    with pytest.raises(ValueError, match=message):
        Path.from_svg(text)


def test_scrambled_text_is_read_or_refused():
    rng, read = np.random.default_rng(1), 0
    words = [*"MmLlHvCsQtAaZz", *["0", "1", "1", "0", "-3.5", "1e308", "1e-320", "7"] * 8]
    for _ in range(3000):
        try:
            read += np.isfinite(steps("M0 0 " + " ".join(rng.choice(words, 8)))).all()
        except ValueError:
            continue
    assert read > 100
