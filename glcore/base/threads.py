"""A second thread for array work, during which NumPy lets go of the interpreter's lock."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_Job = TypeVar("_Job")


def share_out(work: Callable[[list[_Job]], None], jobs: list[_Job]) -> None:
    """Give half of the jobs to another thread, and wait for it. Each should take a tenth of a millisecond."""
    if len(jobs) < 2:
        return work(jobs)
    with ThreadPoolExecutor(1) as pool:
        try:
            helper = pool.submit(work, jobs[1::2])
        except RuntimeError:  # Python starts no thread while it exits.
            return work(jobs)
        work(jobs[::2])
        return helper.result()
