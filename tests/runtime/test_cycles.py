import gc
import random
import weakref
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
from support.probes import FakeWindow

import glcore
from glcore.runtime.cycles import free_unused


@pytest.fixture(autouse=True)
def no_collector(monkeypatch):
    monkeypatch.delattr(gc, "collect")
    gc.disable()
    yield
    monkeypatch.undo()
    gc.enable()


class Tangle:
    """Gives a scene or a game every ordinary kind of cycle, each of which holds its texture."""

    size = (8, 8)

    def start(self):
        self.art = glcore.Texture(np.zeros((4, 4, 4), np.uint8))
        self.menu = glcore.Menu({"Again": self.start, "Quit": partial(self.quit)})
        self.menu.rows += [
            glcore.ui.TextField("Name", on_change=lambda name: self.start()),
            *glcore.ui.Options(getattr(self, "game", self), {"Jump": "space"}).rows(),
        ]
        self.root = glcore.Node()
        self.hero = self.root.add(glcore.Node()).add(glcore.Sprite(self.art))
        self.camera = glcore.Camera((8, 8))
        self.camera.follow(lambda: self.hero)
        self.enemies = glcore.Pool(4, brain=object)
        self.enemies.add(brain=SimpleNamespace(level=self))
        self.timer = self.tasks.every(1, self.start)
        self.own_tasks = glcore.TaskList()
        self.own_tasks.add(self.script())
        self.own_tasks.update(1)
        self.seen = weakref.WeakSet([self.hero, self.menu, self.camera])

    def script(self):
        yield glcore.Tween(self.hero, 9, x=1)

    def draw(self, gfx):
        self.root.draw(gfx)


class Level(Tangle, glcore.Scene):
    def update(self, dt):
        if self.input.pressed("enter"):
            self.scenes.replace(Level())


class TangledGame(Tangle, glcore.Game):
    pass


@pytest.fixture
def sim():
    with glcore.simulate(glcore.Game) as simulation:
        simulation.game.scenes.push(Level())
        yield simulation


def next_level(sim):
    sim.tap("enter")
    sim.step()


@pytest.mark.filterwarnings("error")
def test_a_scene_is_freed_in_the_step_that_stops_it(sim):
    sim.frame()
    level, art = weakref.ref(sim.game.scenes.top), weakref.ref(sim.game.scenes.top.art)
    next_level(sim)
    assert (level(), art()) == (None, None)


def test_freeing_a_scene_that_has_a_target_and_a_picture_does_not_search_the_canvas(sim, monkeypatch):
    level, gfx = sim.game.scenes.top, sim.canvas
    level.target = glcore.Texture.blank(4, 4)
    with gfx.target(level.target):
        gfx.clear("red")
    with gfx.record() as level.picture:
        gfx.draw(level.art)
    sim.frame()
    target, searched, get_referents = weakref.ref(level.target), set(), gc.get_referents
    del level
    monkeypatch.setattr(
        gc, "get_referents", lambda *all: searched.update(map(id, all)) or get_referents(*all)
    )
    next_level(sim)
    assert target() is None
    assert searched
    assert id(gfx._renderer.residency) not in searched


def test_a_scene_that_is_kept_stays_whole_and_can_be_pushed_again(sim):
    kept = sim.game.scenes.top
    next_level(sim)
    assert (kept.age, kept.game, kept.hero.parent.parent) == (1 / 60, sim.game, kept.root)
    assert len(kept.own_tasks) == 2
    kept.own_tasks.clear()
    sim.game.scenes.replace(kept)
    sim.frame()
    next_level(sim)
    level = weakref.ref(kept)
    del kept
    next_level(sim)
    assert level() is None


@pytest.mark.parametrize("part", ["menu", "camera", "enemies", "timer"])
def test_a_part_that_is_kept_keeps_the_scene_that_it_needs(sim, part):
    level, kept = weakref.ref(sim.game.scenes.top), getattr(sim.game.scenes.top, part)
    next_level(sim)
    assert getattr(level(), part) is kept
    assert level().hero.texture is level().art


def test_a_node_that_is_kept_keeps_its_tree_but_not_its_scene(sim):
    level, hero = weakref.ref(sim.game.scenes.top), sim.game.scenes.top.hero
    next_level(sim)
    assert level() is None
    assert list(hero.parent.children) == [hero]


def test_a_closed_game_can_be_read_and_is_freed_with_its_simulation():
    with glcore.simulate(TangledGame, storage={"best": 1}) as sim:
        sim.game.scenes.push(Level())
        sim.frame()
    assert (sim.game.storage, sim.game.scenes.top.game) == ({"best": 1}, sim.game)
    references = [weakref.ref(part) for part in (sim.game, sim.game.art, sim.game.scenes.top.art)]
    del sim
    assert [reference() for reference in references] == [None] * 3


def test_a_game_is_freed_when_run_returns(monkeypatch):
    class Watched(TangledGame):
        def stop(self):
            references.append(weakref.ref(self))

    references, window, screen = [], FakeWindow((0, 0)), MagicMock()
    monkeypatch.setattr("glcore.runtime.loop.open_screen", lambda *_, **__: (window, screen))
    monkeypatch.setattr("glcore.runtime.loop.Speaker", nullcontext)
    glcore.run(Watched, demo=True, steps=1)
    assert [reference() for reference in references] == [None]


def test_a_game_may_outlive_its_simulation():
    glcore.simulate(game := glcore.Game(), storage={"best": 1}).close()
    assert game.storage == {"best": 1}
    references = weakref.ref(game), weakref.ref(game.audio)
    del game
    assert [reference() for reference in references] == [None] * 2


def test_a_finalizer_finds_its_object_whole():
    class Log:
        def __del__(self):
            written.extend(self.lines)

    written, finished = [], [SimpleNamespace(log=Log())]
    finished[0].log.lines, finished[0].me = ["last words"], finished[0]
    free_unused(finished)
    assert written == ["last words"]


def test_a_cycle_through_slots_is_freed():
    @dataclass(slots=True, frozen=True)
    class Loot:
        art: object

    class Enemy:
        __slots__ = ("__mate", "loot", "never_set")

        def __init__(self, art):
            self.__mate, self.loot = self, Loot(art)

    finished = [Enemy(Tangle())]
    reference = weakref.ref(finished[0].loot.art)
    free_unused(finished)
    assert reference() is None


def held_by_a_default(art):
    def action(art=art, again=None): ...

    action.__defaults__ = (art, action)
    return action


def held_by_a_traceback(art):
    try:
        raise ValueError
    except ValueError as error:
        kept = error
    return kept


@pytest.mark.parametrize("hold", [held_by_a_default, held_by_a_traceback])
def test_a_weak_cache_never_hands_out_an_emptied_object(hold, monkeypatch):
    monkeypatch.undo()  # Only Python's collector can break these cycles.
    cache = weakref.WeakValueDictionary()
    finished = [hold(cache.setdefault("hero", Tangle()))]
    cache["hero"].frames = [1, 2]
    free_unused(finished)
    assert not cache


@pytest.mark.parametrize("seed", range(30))
def test_in_any_web_of_objects_just_those_out_of_reach_are_freed(seed):
    class Knot:
        pass

    chance, knots = random.Random(seed), [Knot() for _ in range(30)]
    links = [chance.sample(range(30), chance.randrange(3)) for _ in knots]
    wrappers = [list, tuple, set, dict.fromkeys, lambda items: lambda: items]
    for number in range(30):
        knots[number].links = chance.choice(wrappers)([knots[other] for other in links[number]])
    references, reachable = list(map(weakref.ref, knots)), set(chance.sample(range(30), 2))
    kept = [knots[number] for number in reachable]
    for _ in range(30):
        reachable |= {other for number in reachable for other in links[number]}
    free_unused(knots)
    assert {number for number in range(30) if references[number]()} == reachable
    assert all(hasattr(knot, "links") for knot in kept + [references[number]() for number in reachable])


@pytest.mark.parametrize("depth", range(1, 6))
def test_a_cycle_through_tuples_of_numbers_is_freed(depth):
    class Point(tuple):
        pass

    finished = [Tangle(), Point((1, 2))]
    finished[0].path, finished[1].owner = finished[0], finished[0]
    for _ in range(depth):
        finished[0].path = (1.5, glcore.Vec2(), finished[0].path)
    finished[0].point, reference = finished[1], weakref.ref(finished[0])
    free_unused(finished)
    assert reference() is None


def test_the_collector_skips_older_objects_only_while_a_game_runs(monkeypatch):
    class Watched(glcore.Game):
        def update(self, dt):
            seen.extend(is_collected(part) for part in (older, self.newer))

        def start(self):
            self.newer = []

    def is_collected(item):
        return any(item is other for other in gc.get_objects())

    older, seen, window = [], [], FakeWindow((0, 0))
    monkeypatch.setattr("glcore.runtime.loop.open_screen", lambda *_, **__: (window, MagicMock()))
    monkeypatch.setattr("glcore.runtime.loop.Speaker", nullcontext)
    glcore.run(Watched, demo=True, steps=1)
    assert (seen, is_collected(older)) == ([False, True], True)
