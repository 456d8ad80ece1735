import numpy as np
import pytest

import glcore


class Host(glcore.Game):
    size = (4, 4)


class Card(glcore.Scene):
    def __init__(self, log, name, color="red", on_enter=None):
        self.log, self.name, self.color, self.on_enter = log, name, color, on_enter
        self.ticks = 0

    def start(self):
        self.log.append(f"start {self.name}")
        self.tasks.add(self.tick())
        self.late_tasks.add(self.tick())

    def tick(self):
        try:
            while True:
                self.ticks += 1
                yield
        finally:
            self.ticks = -1

    def update(self, dt):
        if self.input.pressed("enter"):
            self.log.append(f"enter {self.name}")
            self.on_enter(self.scenes)

    def draw(self, gfx):
        gfx.rect(0, 0, *self.size, self.color)

    def stop(self):
        self.log.append(f"stop {self.name}")


@pytest.fixture
def sim():
    with glcore.simulate(Host) as simulation:
        yield simulation


def pixel(sim):
    return sim.frame()[1, 1, :3].tolist()


def test_a_covered_scene_and_its_tasks_are_frozen(sim):
    below = Card([], "below")
    sim.game.scenes.push(below)
    sim.step(3)
    sim.game.scenes.push(Card([], "above"), overlay=True)
    sim.step(10)
    assert (below.ticks, below.age, below.time) == (6, 3 / 60, 13 / 60)
    sim.game.scenes.pop()
    sim.step()
    assert below.ticks == 8


def test_one_press_changes_scene_once_and_stops_the_old_scenes_tasks(sim):
    log = []
    second = Card(log, "b", on_enter=lambda scenes: scenes.pop())
    first = Card(log, "a", on_enter=lambda scenes: scenes.replace(second))
    sim.game.scenes.push(first)
    sim.press("enter")
    sim.step(5)
    assert log == ["start a", "enter a", "stop a", "start b"]
    assert (first.ticks, list(sim.game.scenes), second.game) == (-1, [second], sim.game)


def test_only_an_overlay_shows_what_it_covers(sim):
    sim.game.scenes.push(Card([], "a", "red"))
    sim.game.scenes.push(Card([], "b", (0, 0, 255, 128)), overlay=True)
    assert pixel(sim) == pytest.approx([127, 0, 128], abs=1)
    sim.game.scenes.replace(Card([], "c", (0, 0, 255, 128)))
    assert pixel(sim) == pytest.approx([0, 0, 128], abs=1)


def test_a_matrix_left_by_one_draw_does_not_move_the_next(sim):
    sim.game.draw = lambda gfx: gfx.translate(100, 100)
    sim.game.scenes.push(Card([], "a", "red"))
    assert pixel(sim) == pixel(sim) == [255, 0, 0]


def test_a_fade_freezes_the_old_scene_and_passes_through_the_background(sim):
    log = []
    new = Card(log, "new", "blue")
    sim.game.scenes.push(Card(log, "old", "red", lambda scenes: scenes.replace(new, fade=8 / 60)))
    shades = []
    for _ in range(8):
        if sim.game.scenes.top is not new:
            sim.tap("enter")
        sim.step()
        red, _, blue = pixel(sim)
        shades.append((round(red / 64), round(blue / 64)))
    assert shades == [(3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]
    assert log == ["start old", "enter old", "stop old", "start new"]
    assert not sim.game.scenes.fading


def test_a_first_scene_with_a_fade_starts_at_once(sim):
    sim.game.scenes.push(scene := Card([], "a"), fade=0.5)
    assert (sim.game.scenes.top, pixel(sim)) == (scene, [0, 0, 0])
    sim.step(15)
    assert pixel(sim) == [255, 0, 0]


def test_reset_and_closing_stop_scenes_from_the_top_down(sim):
    log = []
    for name in "ab":
        sim.game.scenes.push(Card(log, name))
    sim.game.scenes.reset(Card(log, "c"))
    sim.game.scenes.push(Card(log, "d"))
    sim.close()
    assert [entry for entry in log if "stop" in entry] == ["stop b", "stop a", "stop d", "stop c"]


def test_wrong_changes_are_refused_at_the_call(sim):
    scenes = sim.game.scenes
    with pytest.raises(glcore.GlcoreError, match="no scene to pop"):
        scenes.pop()
    with pytest.raises(TypeError, match=r"required positional arguments"):
        scenes.push(Card)
    scenes.push(scene := Card([], "a"))
    with pytest.raises(ValueError, match="already on the stack"):
        scenes.push(scene)
    with pytest.raises(ValueError, match="fade is -1"):
        scenes.pop(fade=-1)
    assert list(scenes) == [scene]


def test_a_scene_may_be_given_as_its_class():
    class Title(glcore.Scene):
        pass

    with glcore.simulate(glcore.Game) as sim:
        sim.game.scenes.push(Title)
        assert isinstance(sim.game.scenes.top, Title)
        with pytest.raises(TypeError, match="is not a scene"):
            sim.game.scenes.push(glcore.Game)


class Veil(glcore.Scene):
    def draw(self, gfx):
        gfx.rect(0, 0, 4, 4, "red")
        gfx.rect(0, 0, 4, 4, "lime")


class Blue(glcore.Game):
    size = (8, 8)

    def draw(self, gfx):
        gfx.clear("blue")


def test_an_overlay_fades_as_one_over_a_game_that_stays_bright():
    def levels(steps):
        frames = np.array([(sim.step(), sim.frame())[1] for _ in range(steps)])
        assert (frames[:, 6, 6] == (0, 0, 255, 255)).all()
        assert not frames[..., 0].any()
        return frames[:, 1, 1, 1] / 255

    with glcore.simulate(Blue) as sim:
        sim.step()
        scenes, ramp = sim.game.scenes, np.arange(1, 13) / 12
        scenes.push(Veil, overlay=True, fade=0.2)
        assert levels(12) == pytest.approx(ramp, abs=0.01)
        scenes.replace(Veil, overlay=True, fade=0.2)
        assert levels(12) == pytest.approx(abs(2 * ramp - 1), abs=0.01)
        scenes.pop(fade=0.2)
        assert levels(12) == pytest.approx(1 - ramp, abs=0.01)
        assert (len(scenes), scenes.fading) == (0, False)
