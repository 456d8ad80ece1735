"""Seeded damage to the text of a JSON or XML file, mostly of kinds that still parse."""

import re

_TOKEN = re.compile(r'"[^"\n]*"|-?\d+\.?\d*|true|false|\[[^][]*\]|\{[^{}]*\}|<[^<>]*/>')
_ODD = [
    *(
        "0",
        "-1",
        "1.5",
        "99999",
        "4294967295",
        "1e999",
        "NaN",
        "9" * 30,
        "null",
        "true",
        "[]",
        "{}",
        "[[1]]",
        "[{}]",
    ),
    *(
        '""',
        '"0"',
        '"-1"',
        '"nan"',
        '"1e99"',
        '"999999"',
        '"x"',
        '"."',
        '"\\u0000"',
        '"é"',
        f'"{"a" * 300}"',
        "",
    ),
]


def mangle(text, chance):
    """The text with a value swapped, or a piece cut out."""
    if chance.random() < 0.1:
        start = chance.randrange(len(text))
        return text[:start] + text[start + chance.randrange(1, 40) :]
    token = _TOKEN.search(text, chance.choice([m.start() for m in re.finditer(r"[:=,]", text)]))
    if token is None:
        return text[:-1]
    return (
        text[: token.start()]
        + chance.choice(_ODD if chance.random() < 0.8 else _TOKEN.findall(text))
        + text[token.end() :]
    )
