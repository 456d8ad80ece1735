import numpy as np
import pytest
from uniseg.linebreak import line_break_breakables

from glcore.text.line_breaking import may_break


@pytest.mark.parametrize("seed", range(12))
def test_the_short_cuts_agree_with_unicodes_rules(seed):
    letters = list("abcéЖשمक12    .,:;!?()[]'\"-%/$«»’“”—\xa0漢字。「」ょ한")  # noqa: RUF001
    text = "".join(np.random.default_rng(seed).choice(letters, 150))
    assert [may_break(text, index) for index in range(1, 150)] == list(
        map(bool, line_break_breakables(text))
    )[1:]
