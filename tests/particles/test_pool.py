import copy
import weakref

import numpy as np
import pytest

from glcore import Pool, Vec2


def test_columns_have_the_shapes_and_types_asked_for():
    pool = Pool(5, xy=2, age=1, kind=int, color=(np.uint8, 4))
    pool.add(xy=(1, 2))
    columns = (pool.xy, pool.age, pool.kind, pool.color)
    assert [column.shape for column in columns] == [(1, 2), (1,), (1,), (1, 4)]
    assert [column.dtype for column in columns] == [float, float, int, np.uint8]


def test_columns_can_be_updated_in_place_or_assigned():
    pool = Pool(5, xy=2, velocity=2)
    pool.add(xy=[(0, 0), (5, 5)], velocity=(1, 2))
    pool.xy += pool.velocity
    pool.velocity = 0
    assert (pool.xy.tolist(), pool.velocity.any()) == ([[1, 2], [6, 7]], False)


def test_what_does_not_fit_is_skipped():
    pool = Pool(3, n=1)
    assert [pool.add(n=[1, 2]), pool.add(n=[3, 4]), pool.add(n=5), pool.add(n=[])] == [2, 1, 0, 0]
    assert (pool.n.tolist(), pool.full) == ([1, 2, 3], True)


def test_a_reused_row_starts_at_zero():
    pool = Pool(1, a=1, b=1)
    pool.add(a=1, b=2)
    pool.clear()
    pool.add(a=3)
    assert pool.b.tolist() == [0]


def test_behaves_like_a_list():
    rng, pool, model = np.random.default_rng(0), Pool(40, n=int, xy=2), []
    for turn in range(200):
        new = rng.integers(1000, size=rng.integers(12))
        pool.add(n=new, xy=np.column_stack([new, -new]))
        model = (model + new.tolist())[:40]
        dead = rng.random(len(model)) < 0.15
        assert pool.remove(dead if turn % 2 else np.flatnonzero(dead).repeat(2)) == dead.sum()
        model = [n for n, gone in zip(model, dead, strict=True) if not gone]
        assert pool.n.tolist() == (-pool.xy[:, 1]).tolist() == model


def test_a_deep_copy_is_independent():
    pool = Pool(2, n=1)
    pool.add(n=1)
    twin = copy.deepcopy(pool)
    twin.n += 1
    assert (pool.n[0], twin.n[0]) == (1, 2)


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda pool: pool.add(xy=(1, 2, 3)), ValueError, r"shape \(3,\)"),
        (lambda pool: pool.add(xy=[(1, 2)], age=[1, 2]), ValueError, "number of rows"),
        (lambda pool: pool.add(ages=1), TypeError, "did you mean 'age'"),
        (lambda pool: pool.add(age=None), TypeError, "holds numbers"),
        (lambda pool: setattr(pool, "ages", 1), AttributeError, "no column"),
        (lambda pool: pool.remove([True, False]), ValueError, "1 rows"),
        (lambda pool: pool.remove(3), ValueError, "no such row"),
        (lambda pool: Pool(-1), ValueError, "capacity"),
        (lambda pool: Pool(1, add=1), ValueError, "rename"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, error, message):
    pool = Pool(4, xy=2, age=1)
    pool.add(age=7)
    with pytest.raises(error, match=message):
        mistake(pool)
    assert pool.age.tolist() == [7]


def test_a_column_can_be_named_by_a_string():
    pool = Pool(3, xy=2)
    pool.add(xy=(1, 2))
    pool["xy"] += 1
    assert pool["xy"].tolist() == pool.xy.tolist() == [[2, 3]]
    with pytest.raises(KeyError, match="did you mean 'xy'"):
        pool["xyz"]
    with pytest.raises(TypeError, match="index a column"):
        pool[0]


def test_text_is_kept_whole():
    pool = Pool(4, name=str, code=bytes)
    pool.add(name=["goblin", "忍者" * 50], code=b"ab\0")
    pool.add()
    assert pool.name.tolist() == ["goblin", "忍者" * 50, ""]
    assert pool.code[0] == b"ab\0"
    pool.remove(pool.name == "goblin")
    pool.name = "troll"
    assert pool.name.tolist() == ["troll", "troll"]


@pytest.mark.parametrize(
    "value", [(1, 2), Vec2(1, 2), (), ((1, 2), (3,)), "text", {1: 2}, {1}, None], ids=repr
)
@pytest.mark.parametrize("rows", [1, 2, 3])
def test_an_object_is_one_value_however_many_rows_there_are(value, rows):
    pool = Pool(20, thing=object, n=int)
    assert pool.add(thing=value) == 1
    assert pool.add(thing=value, n=range(rows)) == rows
    assert pool.add(thing=[value] * rows) == rows
    assert all(thing is value for thing in pool.thing)
    pool.thing = 0
    pool.thing = value
    assert all(thing is value for thing in pool.thing)


def test_objects_in_a_list_keep_their_types():
    pool = Pool(4, thing=object, pair=(object, 2))
    pool.add(thing=["a", 1], pair=("b", 2))
    pool.add(thing=[[1, 2]], pair=[("c", (3, 4))])
    assert pool.thing.tolist() == ["a", 1, [1, 2]]
    assert pool.pair.tolist() == [["b", 2], ["b", 2], ["c", (3, 4)]]


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (np.uint8, 300),
        (np.uint8, -1),
        (np.uint8, np.array([300])),
        (int, 1.5),
        (int, float("nan")),
        (int, 2**63),
        (int, 2**70),
        (bool, 2),
        (np.float32, 1e300),
        (float, 1j),
        ("U3", "goblin"),
        ("S3", b"goblin"),
        (str, 5),
    ],
)
def test_a_value_that_its_column_would_change_is_refused(kind, value):
    pool = Pool(4, cell=kind)
    pool.add()
    before = pool.cell.tolist()
    for write in (lambda: pool.add(cell=value), lambda: setattr(pool, "cell", value)):
        with pytest.raises((TypeError, ValueError), match=r"^cell (is|holds)"):
            write()
    assert pool.cell.tolist() == before


def test_removed_objects_are_let_go():
    pool = Pool(4, thing=object)
    pool.add(thing=[{1}, {2}, {3}])
    references = [weakref.ref(thing) for thing in pool.thing]
    pool.remove([0, 2])
    assert [reference() for reference in references] == [None, {2}, None]
    pool.clear()
    assert references[1]() is None


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.uint16, np.int32])
@pytest.mark.parametrize(
    "statement",
    [
        "pool.hp += step",
        "pool.hp -= step",
        "pool.hp *= 2",
        "np.subtract.at(pool.hp, [0, 0], step // 2)",
        "pool.hp = pool.hp + step",
        "pool.hp += pool.hp",
        "pool.hp[pool.hp > 50] += step",
        "pool.hp[:1] -= np.array([step])",
        "pool['hp'][:] = np.array([0, high + 1])",
    ],
)
def test_arithmetic_on_small_integers_never_wraps(dtype, statement):
    pool, low, high = Pool(2, hp=dtype), np.iinfo(dtype).min, np.iinfo(dtype).max
    pool.add(hp=[low + 5, high - 5])
    with pytest.raises(ValueError, match="would change"):
        exec(statement, {"np": np, "pool": pool, "step": 6, "high": high})
    assert pool.hp.tolist() == [low + 5, high - 5]


def test_small_integers_otherwise_behave_as_arrays():
    pool = Pool(3, hp=np.uint8)
    pool.add(hp=[5, 100, 250])
    pool.hp += 3
    np.add.at(pool.hp, [0, 1, 2] * 2, 1)
    pool.hp[1:] -= np.array([100, 1])
    pool.hp >>= 1
    pool = copy.deepcopy(pool)
    assert (pool.hp.dtype, pool.hp.tolist(), pool.hp.sum(), pool.hp.max()) == (
        np.uint8,
        [5, 2, 127],
        134,
        127,
    )
    pool.hp = (pool.hp - 4).clip(0, 255)
    halves = pool.hp.astype(float)
    halves *= 0.5
    assert halves.tolist() == [0.5, 0, 61.5]


def test_an_empty_list_is_no_rows_in_any_column():
    pool = Pool(3, xy=2, name=str, color=(np.uint8, 4), thing=object)
    assert pool.add(xy=[], name=[], color=[], thing=[]) == len(pool) == 0
