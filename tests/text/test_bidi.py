"""Capitals stand for Hebrew letters, and # for an Arabic one."""

import numpy as np
import pytest

from glcore.text import bidi

HEBREW = str.maketrans("ABCDEFG#", "אבגדהוזم")
LRI, RLI, FSI, PDI, RLO, PDF = "\u2066\u2067\u2068\u2069\u202e\u202c"


def shown(text):
    order = bidi.left_to_right(list(text), list(bidi.levels(text.translate(HEBREW))[1]))
    return "".join(character for character in order if character.isprintable())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go ABC DE now", "go ED CBA now"),
        ("ABC go on!", "!go on CBA"),
        ("AB 12.5% CD", "DC 12.5% BA"),
        ("# 12.5%", "%12.5 #"),
        ("AB 3-1", "3-1 BA"),
        ("# 3-1", "1-3 #"),
        ("AB red (fox)", "red (fox) BA"),
        ("go AB (CD) on", "go )DC( BA on"),
        (f"hi {FSI}AB!{PDI} 3 up", "hi !BA 3 up"),
        ("hi AB! 3 up", "hi 3 !BA up"),
        (f"{RLI}AB{PDI} won.", "BA won."),
        (f"AB {LRI}c++{PDI}", "c++ BA"),
        (f"a {RLO}bcd{PDF} e", "a dcb e"),
        ("a AB\tCD ", "a BA\tDC ".replace("\t", "")),
    ],
)
def test_a_line_shows_in_unicodes_order(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize("seed", range(20))
def test_an_isolate_never_disturbs_what_is_around_it(seed):
    rng = np.random.default_rng(seed)
    before, inside, after = (
        "".join(rng.choice(list("abAB#12 ,-%()"), 12)).translate(HEBREW) for _ in range(3)
    )
    base, levels = bidi.levels(f"{before}{FSI}{inside}{PDI}!{after}")
    assert (base, levels[:12] + levels[27:]) == (
        (plain := bidi.levels(f"{before}!{after}"))[0],
        plain[1][:12] + plain[1][13:],
    )


def test_nesting_past_the_limit_is_ignored():
    assert max(bidi.levels((RLI + LRI) * 500 + "a")[1]) <= 126


def test_brackets_have_partners():
    assert "".join(map(bidi.other_bracket, "([{}])「」a<")) == ")]}{[(」「a<"
