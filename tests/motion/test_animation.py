import numpy as np
import pytest

import glcore
from glcore import Animation, Sprite, TaskList, Texture


@pytest.mark.parametrize(
    ("loop", "expected"), [(True, "abbcabbcab"), (False, "abbccccccc"), ("ping-pong", "abbcbbabbc")]
)
def test_each_frame_shows_for_its_own_duration(loop, expected):
    animation = Animation("abc", [0.1, 0.2, 0.1], loop)
    assert "".join(animation.at(step / 60) for step in range(60)) == "".join(frame * 6 for frame in expected)


def test_only_a_single_pass_finishes():
    once = Animation("abc", 0.1, loop=False)
    assert [once.finished(17 / 60), once.finished(18 / 60), Animation("abc", 0.1).finished(9)] == [
        False,
        True,
        False,
    ]


def test_playing_sets_a_sprites_texture_and_ends():
    frames, tasks = Texture.blank(3, 1).grid(3, 1), TaskList()
    sprite = Sprite(frames[2])
    tasks.add(Animation(frames, 1, loop=False).play(sprite))
    shown = []
    while len(tasks):
        shown.append(sprite.texture)
        tasks.update(1)
    assert shown == frames
    assert sprite.texture is frames[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("", 1), "empty"),
        (("ab", [1]), "1 values for 2"),
        (("ab", 0), "not all"),
        (("ab", 1, "x"), "ping-pong"),
    ],
)
def test_mistakes_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        Animation(*arguments)


@pytest.mark.parametrize("loop", [True, False, "ping-pong"])
def test_an_array_of_times_gives_each_ones_index(loop):
    animation = glcore.Animation("abcd", [0.1, 0, 0.25, 0.05], loop)
    times = np.concatenate([np.random.default_rng(0).uniform(-2, 2, 200), np.arange(60) / 60])
    assert animation.index_at(times).tolist() == [animation.index_at(time) for time in times]
