import pytest

import glcore
from glcore import ui


class Hopper(glcore.Game):
    def start(self):
        self.input.bind("jump", "space", "pad_a")
        self.options = ui.Options(self, {"Jump": "jump"})
        self.menu = glcore.Menu(self.options.rows())

    def update(self, dt):
        self.menu.update(self.input)


def state(game):
    return game.audio.music_volume, game.audio.effects_volume, game.fullscreen, game.input.binding("jump")


def tap(sim, *keys):
    for key in keys:
        sim.tap(key)
        sim.step()


def test_changes_apply_at_once_and_at_the_next_start_and_controls_can_be_reset():
    with glcore.simulate(Hopper, storage={"best": 9}) as sim:
        tap(sim, "left", "down", "left", "left", "down", "enter", "down", "enter", "j")
        assert state(sim.game) == (0.95, 0.9, True, ("j", "pad_a"))
    with glcore.simulate(Hopper, storage=sim.game.storage) as again:
        assert state(again.game) == state(sim.game) == tuple(row.value for row in again.game.menu.rows[:4])
        tap(again, "up", "enter")
        assert state(again.game) == (0.95, 0.9, True, ("space", "pad_a"))
    saved = {"music_volume": 0.95, "effects_volume": 0.9, "fullscreen": True}
    assert again.game.storage == {"best": 9, "options": saved}


def test_the_toggle_follows_f11():
    with glcore.simulate(Hopper) as sim:
        tap(sim, "f11")
        assert sim.game.menu.rows[2].value is True


@pytest.mark.parametrize(
    "saved",
    [
        "nonsense",
        {"music_volume": "loud", "effects_volume": -1, "fullscreen": "no", "controls/jump": "j"},
        {"music_volume": 15, "controls/jump": ["no such key"], "controls/gone": ["j"]},
        {"controls/jump": [3]},
    ],
)
def test_a_save_that_was_edited_into_nonsense_gives_the_defaults(saved):
    with glcore.simulate(Hopper, storage={"options": saved}) as sim:
        assert state(sim.game) == (1, 1, False, ("space", "pad_a"))
        assert sim.game.storage["options"] == saved


@pytest.mark.parametrize("saved", [{}, {"fullscreen": True}, {"fullscreen": False}])
def test_the_next_run_starts_as_the_fullscreen_row_showed_after_f11(saved):
    with glcore.simulate(Hopper, storage={"options": saved}) as sim:
        sim.tap("f11")
        sim.step()
    shown = sim.game.menu.rows[2].value
    assert shown is not saved.get("fullscreen", False)
    with glcore.simulate(Hopper, storage=sim.game.storage) as next_day:
        assert next_day.game.fullscreen is shown


def test_a_row_that_is_kept_as_self_fullscreen_is_refused():
    with glcore.simulate(Hopper) as sim:
        sim.game.fullscreen = ui.Toggle("Fullscreen")
        sim.game.menu.rows.clear()
        with pytest.raises(TypeError, match="under another name"):
            sim.step()
