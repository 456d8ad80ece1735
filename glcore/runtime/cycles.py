"""Freeing a finished scene or game at once, although its parts refer to one another.

Nearly every scene is a reference cycle: its menu holds its methods, and its nodes hold their parents.
Python's collector counts objects and not their pixels, so it can leave hundreds of levels waiting, and
calling it goes through everything in the program. This makes the collector's own test, on one scene alone:
an object with more references than the scene's objects account for is in use, and so is all that it leads
to. Nothing can reach the rest, so emptying them is safe, and reference counting then frees them.
"""

import builtins
import gc
import sys
import weakref
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from itertools import islice
from types import CellType, CodeType, FunctionType, GeneratorType, MemberDescriptorType, ModuleType
from typing import Any, TypeAlias

from numpy import ndarray
from numpy.typing import NDArray

from glcore.images.sources import Uploader

ById: TypeAlias = dict[int, Any]

# A scene with more objects than this soon sets Python's collector off by itself.
_MAX_OBJECTS = 100_000
_HOLD_NOTHING = frozenset({int, float, bool, str, bytes, type(None), CodeType})
_LASTING = (type, ModuleType, Uploader)  # A target or a picture leads to the last, and so to the whole atlas.
# A tuple that is left out is looked into again at each reference, so only small ones are.
_PLAIN_DEPTH, _PLAIN_LENGTH = 2, 8
_CONTAINERS = (dict, list, set, deque)
# Looked for among a class's bases, as `issubclass` is slow for the dictionaries, which are abstract classes.
_WEAK = {weakref.ref, weakref.WeakSet, weakref.WeakKeyDictionary, weakref.WeakValueDictionary}


def free_unused(finished: list[Any], in_use: Iterable[object] = ()) -> None:
    """Empty the list, and free whatever only its items kept alive. The search stays out of `in_use`."""
    emptied = _empty_unused(finished, in_use)
    # A cycle that cannot be emptied, as through an exception's traceback, keeps what it holds. A weak
    # reference would then hand out an empty shell, so Python's collector has to finish the job.
    if any(reference() is not None for reference in emptied):
        gc.collect()


def older_objects_set_aside() -> ExitStack:
    """For a `with` block: Python's collector skips what exists now, which takes it 10 ms to go through."""
    block = ExitStack()
    gc.freeze()
    block.callback(gc.unfreeze)
    return block


def _empty_unused(finished: list[Any], in_use: Iterable[object]) -> list[weakref.ref[Any]]:
    """Gives a reference to each emptied object that something else refers to weakly."""
    found = _explore(finished, in_use)
    finished.clear()
    unused = _unused(found)
    # A paused script holds its scene. Closing it runs its `finally` blocks, which may put anything to use.
    if scripts := [key for key in unused if _is_paused_script(found[key])]:
        for key in scripts:
            found[key].close()
        unused = _unused(found)
    kinds = set(map(type, found.values()))
    delicate = set(filter(_runs_code_later, kinds))
    slots = {kind: _slots_of(kind) for kind in kinds}
    unused -= _reachable({key for key in unused if type(found[key]) in delicate}, found)
    for key in unused:
        _empty(found[key], found, slots[type(found[key])])
    return list(map(weakref.ref, filter(weakref.getweakrefcount, map(found.get, unused))))


def _explore(roots: list[Any], in_use: Iterable[object]) -> ById:
    """What the roots lead to. Leaving an object out is always safe: what it holds then counts as in use."""
    found: ById = {}
    outside = {id(vars(builtins)), *map(id, in_use)}
    level = roots
    while level and len(found) < _MAX_OBJECTS:
        new = []
        for item in islice(level, 10 * _MAX_OBJECTS):
            if type(item) in _HOLD_NOTHING or (key := id(item)) in found or key in outside:
                continue
            if not _leads_nowhere(item, _PLAIN_DEPTH):
                found[key] = item
                new.append(item)
                if type(item) is FunctionType:
                    outside.add(id(item.__globals__))
        level = _held_by(new)
    return found


def _leads_nowhere(item: object, depth: int) -> bool:
    """True of what outlives any scene, and of points, colours and such tuples, which are most objects."""
    if not issubclass(type(item), tuple):
        return issubclass(type(item), _LASTING)
    parts = gc.get_referents(item)
    if not depth or len(parts) > _PLAIN_LENGTH:
        return False
    for part in parts:
        if type(part) not in _HOLD_NOTHING and not _leads_nowhere(part, depth - 1):
            return False
    return True


def _held_by(objects: list[Any]) -> list[Any]:
    """One entry for each reference that the objects hold."""
    held = gc.get_referents(*objects)
    for item in objects:
        # Python's collector cannot see into an array, such as a pool's column, and would never free these.
        if type(item) is ndarray and _owns_objects(item):
            held.extend(item.flat)
    return held


def _unused(found: ById) -> set[int]:
    """The objects that nothing outside `found` leads to."""
    from_inside = Counter(map(id, _held_by(list(found.values()))))
    # What the count is for an object that only the dict holds, which differs between versions of Python.
    (baseline,) = map(sys.getrefcount, {0: object()}.values())
    counts = zip(found, list(map(sys.getrefcount, found.values())), strict=True)
    from_outside = {key for key, count in counts if count - baseline != from_inside.get(key, 0)}
    return found.keys() - _reachable(from_outside, found)


def _reachable(keys: set[int], found: ById) -> set[int]:
    reached = set(keys)
    while keys:
        held = _held_by([found[key] for key in keys])
        keys = (found.keys() & set(map(id, held))) - reached
        reached |= keys
    return reached


def _owns_objects(array: NDArray[Any]) -> bool:
    return array.dtype.kind == "O" and array.flags.owndata and array.flags.writeable


def _is_paused_script(item: object) -> bool:
    return type(item) is GeneratorType and item.gi_frame is not None


def _runs_code_later(kind: type) -> bool:
    """A `__del__` method, or a weak reference's callback, has to find its objects whole."""
    return hasattr(kind, "__del__") or not _WEAK.isdisjoint(kind.__mro__)


def _empty(item: Any, found: ById, slots: list[MemberDescriptorType]) -> None:
    kind = type(item)
    if kind is CellType:
        item.cell_contents = None
    elif kind is ndarray and _owns_objects(item):
        item.fill(None)
    elif issubclass(kind, _CONTAINERS):
        for base in _CONTAINERS:
            if issubclass(kind, base):
                base.clear(item)  # not a subclass's own `clear`, which may do anything
    for slot in slots:
        with suppress(AttributeError):  # It was never set.
            slot.__delete__(item)
    if kind.__dictoffset__:
        try:
            attributes = object.__getattribute__(item, "__dict__")
        except AttributeError:  # a C type that keeps its dict to itself
            return
        # Python may keep attributes in the object itself. A dict that was found has its own verdict.
        if id(attributes) not in found:
            attributes.clear()


def _slots_of(kind: type) -> list[MemberDescriptorType]:
    return [
        member
        for base in kind.__mro__
        if vars(base).get("__slots__")
        for member in vars(base).values()
        if type(member) is MemberDescriptorType and member.__objclass__ is base
    ]
