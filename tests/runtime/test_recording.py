import json
import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from support.mangling import mangle
from support.pilgrim import Pilgrim
from support.probes import Probe

import glcore
from glcore import events
from glcore.runtime import recording
from glcore.runtime.playthrough import Playthrough

EVERY_EVENT = [
    events.Press("space"),
    events.Analog("pad1_stick_left", 0.3),
    events.PointerDown(1 / 3, 2.5, 1),
    events.PointerMove(3.0, 4.0, 1),
    events.PointerUp(5.0, 6.0, 1),
    events.Wheel(0.0, -1.0),
    events.Text('é"\n]'),
    events.Resize(50, 20),
    events.Release("space"),
    events.Fullscreen(True),
    events.Focus(True),
    events.PointerRest(7.0, 8.0),
    events.Paste("two\nlines"),
    events.Drop("no such file.png"),
    events.KeyLabel("w", "Z"),
]


class Walker(glcore.Game):
    size = (32, 32)

    def __init__(self, stride=1):
        self.stride = stride

    def start(self):
        self.x = self.storage.get("x", 0)
        self.storage.setdefault("visits", []).append(1)

    def update(self, dt):
        self.x += self.stride * self.rng.random() * self.input.axis("left", "right")
        self.storage["x"] = self.x
        if self.input.pressed("x"):
            raise RuntimeError(f"crashed at {self.x}")

    def draw(self, gfx):
        gfx.circle(self.x, 16, 5, "gold")

    def pilot(self, controls):
        controls.hold("right", self.rng.random() < 0.5)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "run.json"
    with glcore.simulate(Probe, record=path) as sim:
        for event in EVERY_EVENT:
            sim.send(event)
            sim.step(2)
    return path


def replayed(path, game=Probe):
    with glcore.simulate(game, replay=path) as sim:
        sim.step_to_end()
        return sim


def test_every_kind_of_event_comes_back(path):
    sim = replayed(path)
    assert (sim.game.seen, sim.steps) == (EVERY_EVENT, 2 * len(EVERY_EVENT))
    assert '    [0, "press", "space"],' in path.read_text(encoding="utf-8").splitlines()


def test_a_demo_replays_without_its_pilot_to_the_same_pixels(tmp_path):
    options = {"seed": 7, "storage": {"x": 3, "visits": [1]}, "settings": {"stride": 0.5}}
    with glcore.simulate(Walker, demo=True, record=tmp_path / "run.json", **options) as sim:
        sim.step(100)
        frame = sim.frame()
    with glcore.simulate(Walker, replay=tmp_path / "run.json") as again:
        again.step_to_end()
        assert again.game.x == sim.game.x > 10
        assert again.game.storage == sim.game.storage
        assert np.array_equal(again.frame(), frame)


def test_random_input_replays_step_for_step(tmp_path):
    class Diary(Probe):
        def update(self, dt):
            names = ("a", "mouse_left", "pad_stick_up")
            asks = (self.input.pressed, self.input.held, self.input.released, self.input.value)
            self.seen.append(([ask(name) for ask in asks for name in names], dict(self.input.pointers)))

    chance = random.Random(2)
    with glcore.simulate(Diary, record=tmp_path / "run.json") as sim:
        moves = [
            lambda: sim.hold(chance.choice(["a", "mouse_left", "pad_stick_up"]), chance.random() < 0.5),
            lambda: sim.analog("pad_stick_up", chance.random()),
            lambda: sim.click(chance.random(), chance.random(), chance.randrange(2)),
            lambda: sim.pointer_down(chance.random(), 1, chance.randrange(2)),
            lambda: sim.focus(chance.random() < 0.7),
            sim.step,
        ]
        for _ in range(3000):
            chance.choice(moves)()
    assert replayed(tmp_path / "run.json", Diary).game.seen == sim.game.seen


def test_a_crash_is_recorded_and_replays_to_the_same_crash(tmp_path):
    def crash():
        with glcore.simulate(Walker, demo=True, record=tmp_path / "run.json") as sim:
            sim.step(20)
            sim.press("x")
            sim.step(20)

    with pytest.raises(RuntimeError) as first:
        crash()
    with pytest.raises(RuntimeError) as second:
        replayed(tmp_path / "run.json", Walker)
    assert str(first.value) == str(second.value)


def test_a_replay_never_touches_the_players_saves(tmp_path, monkeypatch):
    glcore.simulate(Walker, record=tmp_path / "run.json").close()
    monkeypatch.setattr("glcore.runtime.save_paths.saves_folder", lambda: tmp_path / "saves")
    with Playthrough(Walker, seed=0, storage=None, replay=tmp_path / "run.json") as run:
        run.step()
    assert not (tmp_path / "saves").exists()


def test_another_games_recording_is_refused_but_a_subclass_is_welcome(path):
    with pytest.raises(glcore.GlcoreError, match=r"another game: Probe.*not Walker"):
        replayed(path, Walker)
    assert replayed(path, type("Spy", (Probe,), {})).game.presses == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "version 3.*upgrade glcore"),
        ({"format": "other"}, "not a glcore recording"),
        ({"settings": {"a": {"$dict": [[[], 1]]}}}, "damaged tuple or dict"),
        ({"events": [[0, "pointer_path", "1 2 3", 0]]}, "x y x y"),
        ({"events": [[0, "pointer_path", "1 nan", 0]]}, "x y x y"),
        ({"seed": "1"}, '"seed"'),
        ({"steps": 10**12}, "a week"),
        ({"events": [[0, "press", "spcae"]]}, "event 1.*'spcae' is not a key"),
        ({"events": [[0, "wheel", 1]]}, r'write \[step, "wheel", x, y\]'),
        ({"events": [[5, "focus", True], [4, "focus", True]]}, "event 2.*count up"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(path, change, message):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(glcore.GlcoreError, match=message):
        replayed(path)


def test_a_file_saved_by_notepad_replays(path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert replayed(path).game.seen == EVERY_EVENT


def test_a_missing_file_and_an_unwritable_one_are_refused_before_play(tmp_path):
    with pytest.raises(FileNotFoundError, match="no recording"):
        replayed(tmp_path / "none.json")
    with pytest.raises(glcore.GlcoreError, match="it is a folder"):
        glcore.simulate(Probe, record=tmp_path)


def test_mangled_files_load_or_raise_our_own_error(path):
    text, chance, loaded = path.read_text(encoding="utf-8"), random.Random(1), 0
    for _ in range(600):
        path.write_text(mangle(text, chance), encoding="utf-8")
        with suppress(glcore.GlcoreError), glcore.simulate(Probe, replay=path) as sim:
            sim.step(30)
            loaded += 1
    assert 0 < loaded < 600


def test_a_generator_spawned_in_a_demo_is_the_same_in_its_replay(tmp_path):
    class Spawner(glcore.Game):
        def start(self):
            self.roll = self.rng.spawn(1)[0].random()

    with glcore.simulate(Spawner, demo=True, record=tmp_path / "run.json") as played:
        played.step()
    with glcore.simulate(Spawner, replay=tmp_path / "run.json") as replayed:
        assert replayed.game.roll == played.game.roll


def test_random_numbers_taken_in_draw_follow_the_step_and_leave_the_game_alone():
    class Flicker(glcore.Game):
        size = (2, 2)

        def update(self, dt):
            self.roll = self.rng.random()

        def draw(self, gfx):
            gfx.clear(tuple(self.rng.integers(256, size=3).tolist()))

    with glcore.simulate(Flicker) as watched, glcore.simulate(Flicker) as unwatched:
        first = watched.frame()
        watched.step(2)
        watched.frame()
        unwatched.step(2)
        assert np.array_equal(watched.frame(), unwatched.frame())
        assert not np.array_equal(watched.frame(), first)
        watched.step()
        unwatched.step()
        assert watched.game.roll == unwatched.game.roll


@pytest.mark.parametrize("game", [Pilgrim, Pilgrim(0.5, {"$tuple": [1]})], ids=["class", "instance"])
def test_a_recording_written_by_0_1_0_plays_as_its_run_did(game):
    folder = Path(__file__).parent / "fixtures/0.1.0"
    game = replayed(folder / "recording.json", game).game
    ending = json.loads((folder / "ending.json").read_bytes())
    assert {"x": game.x, "name": game.name, "diary": game.diary} == ending


def test_input_that_a_game_sends_itself_arrives_once(tmp_path):
    class Echo(Probe):
        def start(self):
            super().start()
            self.buttons = glcore.Controls(self.input)
            self.buttons.type("hello")
            self.tasks.every(0.05, lambda: self.buttons.wheel(1))

        def update(self, dt):
            super().update(dt)
            if self.input.pressed("mouse_left"):
                self.buttons.tap("space")

    with glcore.simulate(Echo, record=tmp_path / "run.json") as sim:
        sim.click(5, 5)
        sim.step(10)
    assert replayed(tmp_path / "run.json", Echo).game.seen == sim.game.seen


def test_a_replay_ignores_other_input_until_its_end(path):
    with glcore.simulate(Probe, replay=path) as sim:
        sim.type("early")
        sim.step_to_end()
        sim.type("late")
        sim.step()
        assert sim.game.seen == [*EVERY_EVENT, events.Text("late")]


def test_a_failed_start_keeps_the_old_recording(path):
    class Broken(glcore.Game):
        def start(self):
            raise RuntimeError

    before = path.read_bytes()
    with pytest.raises(RuntimeError):
        glcore.simulate(Broken, record=path)
    with pytest.raises(ValueError, match="record to another file"):
        glcore.simulate(Probe, record=path, replay=path)
    assert path.read_bytes() == before


class Keeper(glcore.Game):
    def __init__(self, value=None):
        self.value = value


def any_value(chance, depth=3):
    scalars = [None, True, 1, 1.0, -0.0, float("inf"), 2**70, "1", "é\udcff", "$tuple", "$dict", (), (1, 2)]
    kind = chance.choice([None, list, tuple, dict]) if depth else None
    if kind is None:
        return chance.choice(scalars)
    items = [any_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return {chance.choice(scalars): item for item in items} if kind is dict else kind(items)


def test_settings_come_back_exactly(tmp_path):
    chance = random.Random(3)
    for _ in range(100):
        value = any_value(chance)
        glcore.simulate(Keeper, settings={"value": value}, record=tmp_path / "run.json").close()
        assert repr(replayed(tmp_path / "run.json", Keeper).game.value) == repr(value)


def test_settings_are_taken_before_the_constructor_changes_them(tmp_path):
    class Dealer(glcore.Game):
        def __init__(self, deck):
            self.card = deck.pop()

    glcore.simulate(Dealer, settings={"deck": [1, 2]}, record=tmp_path / "run.json").close()
    assert replayed(tmp_path / "run.json", Dealer).game.card == 2


@pytest.mark.parametrize("value", [np.zeros(2), np.float64(1), glcore.Vec2(), [{1}], Path()], ids=repr)
def test_a_setting_that_would_come_back_changed_is_refused_before_play(tmp_path, value):
    with pytest.raises(TypeError, match=r"settings\['value'\]: a recording cannot hold"):
        glcore.simulate(Keeper, settings={"value": value}, record=tmp_path / "run.json")


def test_an_instance_is_taken_only_if_its_class_builds_the_same(tmp_path):
    path, tuned = tmp_path / "run.json", Walker()
    tuned.cheat = True
    for game in (Walker(2), tuned):
        with pytest.raises(glcore.GlcoreError, match=r"(stride|cheat) may differ.*pass the class"):
            glcore.simulate(game, record=path)
    glcore.simulate(Walker(), record=path).close()
    glcore.simulate(Walker, settings={"stride": 2}, record=path).close()
    assert replayed(path, Walker(2)).game.stride == 2
    with pytest.raises(glcore.GlcoreError, match="stride may differ"):
        replayed(path, Walker())


def test_a_replay_is_refused_if_a_file_that_a_setting_names_has_changed(tmp_path):
    path, course = tmp_path / "run.json", tmp_path / "course.toml"
    course.write_bytes(b"laps = 3\n")
    glcore.simulate(Keeper, settings={"value": str(course)}, record=path).close()
    course.write_bytes(b"laps = 3\r\n")
    replayed(path, Keeper)
    course.write_bytes(b"laps = 4\n")
    with pytest.raises(glcore.GlcoreError, match=r"course\.toml has changed"):
        replayed(path, Keeper)
    glcore.simulate(Keeper, settings={"value": str(course)}, replay=path).close()


@pytest.mark.parametrize("wrap", [str, lambda file: [1, (file,)], lambda file: {"first": file}])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_text("laps = 4")])
def test_a_named_file_is_checked_at_any_depth_and_must_still_be_there(tmp_path, wrap, spoil):
    path, course = tmp_path / "run.json", tmp_path / "course.toml"
    course.write_text("laps = 3")
    glcore.simulate(Keeper, settings={"value": wrap(str(course))}, record=path).close()
    replayed(path, Keeper)
    spoil(course)
    with pytest.raises(glcore.GlcoreError, match=r"course\.toml has changed or gone"):
        replayed(path, Keeper)


def test_a_setting_that_the_game_no_longer_takes_is_refused_with_the_reason(tmp_path):
    class Renamed(Keeper):
        def __init__(self, amount=0): ...

    glcore.simulate(Keeper, settings={"value": 1}, record=tmp_path / "run.json").close()
    with pytest.raises(glcore.GlcoreError, match=r"settings do not fit Renamed's constructor.*'value'"):
        replayed(tmp_path / "run.json", Renamed)


def test_a_game_whose_title_is_a_property_is_recorded(tmp_path):
    class Scored(glcore.Game):
        title = property(lambda self: "Score 0")

    with glcore.simulate(Scored, record=tmp_path / "run.json") as sim:
        sim.step(3)
    assert replayed(tmp_path / "run.json", Scored).replay_steps == 3


def test_a_day_of_a_1000_hz_mouse_fits_with_every_move_kept(tmp_path):
    path, chance = tmp_path / "run.json", random.Random(1)
    with glcore.simulate(Probe, record=path) as sim:
        for _ in range(60):
            for _ in range(17):
                sim.pointer_move(round(chance.uniform(0, 1920), 3), round(chance.uniform(0, 1080), 3))
            sim.step()
    assert replayed(path).game.seen == sim.game.seen
    assert path.stat().st_size * 60 * 60 * 24 < recording.MAX_BYTES


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 1000), ("MAX_STEPS", 20)])
def test_a_recording_that_reaches_a_limit_ends_there_and_still_loads(
    tmp_path, monkeypatch, caplog, limit, value
):
    monkeypatch.setattr(recording, limit, value)
    with glcore.simulate(Probe, record=tmp_path / "run.json") as sim:
        for step in range(100):
            sim.wheel(step)
            sim.step()
    again = replayed(tmp_path / "run.json")
    assert again.game.seen == sim.game.seen[: again.steps] != []
    assert caplog.text.count(f"is full, and ends after {again.steps} steps") == 1


def test_an_event_that_could_not_be_loaded_is_refused_in_its_step(tmp_path):
    with glcore.simulate(Probe, record=tmp_path / "run.json") as sim:
        sim.step(3)
        sim.input.post(events.Press("jump"))
        with pytest.raises(glcore.GlcoreError, match="'jump' is not a key"):
            sim.step()
    assert replayed(tmp_path / "run.json").steps == 3
