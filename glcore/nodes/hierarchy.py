"""A tree's shape as arrays: who inherits from whom, and what is drawn over what."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Indices: TypeAlias = NDArray[np.intp]
T = TypeVar("T")


class Hierarchy:
    """Nodes are numbered breadth first, from the root at 0. Those with children are the groups.

    Values pass along the tree in doubling hops (one level up, then two, then four, and so on),
    so a tree of any depth takes only a few NumPy passes.
    """

    def __init__(self, child_counts: NDArray[Any]) -> None:
        self.groups = np.flatnonzero(child_counts > 0)
        """The node number of each group."""
        self._counts = child_counts[self.groups].astype(np.intp)
        self.parents = np.concatenate([[0], np.arange(len(self.groups)).repeat(self._counts)])
        """The group that each node is a child of. The root is its own parent."""
        self._hops: list[Indices] = []
        ancestors = self.parents[self.groups]
        while ancestors.any():
            self._hops.append(ancestors)
            ancestors = ancestors[ancestors]

    @property
    def flat(self) -> bool:
        """Whether the root is the only group."""
        return len(self.groups) == 1

    def inherit(self, values: T, combine: Callable[[T, T], T]) -> T:
        """Each group's value combined with those of all its ancestors. The root's must change nothing."""
        for ancestors in self._hops:
            values = combine(values[ancestors], values)  # type: ignore[index]
        return values

    def draw_order(self, depths: NDArray[np.float64]) -> Indices:
        """The node numbers, bottom first."""
        count, parents = len(self.parents), self.parents
        layered = (depths[1:] != 0).any()
        if self.flat and not layered:
            return np.arange(count)
        siblings = np.arange(1, count)
        if layered:
            siblings = np.lexsort((depths[1:], parents[1:])) + 1
        sizes = self._branch_sizes()
        behind = depths < 0
        behind[0] = False

        # Where each branch starts within its parent's: after its lower siblings, and the parent itself.
        passed = sizes[siblings].cumsum() - sizes[siblings]
        starts = np.zeros(count, np.intp)
        starts[siblings] = passed - passed[self._counts.cumsum() - self._counts].repeat(self._counts)
        starts[1:] += ~behind[1:]

        places = starts + self.inherit(starts[self.groups], np.add)[parents]
        places[self.groups] += np.bincount(parents[behind], sizes[behind], len(self.groups)).astype(np.intp)
        order = np.empty(count, np.intp)
        order[places] = np.arange(count)
        return order

    def _branch_sizes(self) -> Indices:
        """How many nodes each node's branch has, itself included. The root's entry means nothing."""
        descendants = self._counts.astype(float)
        for ancestors in self._hops:
            descendants += np.bincount(ancestors, descendants, len(descendants))
        sizes = np.ones(len(self.parents), np.intp)
        sizes[self.groups] += descendants.astype(np.intp)
        return sizes
