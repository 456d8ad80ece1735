"""A course with all that is worked out from it."""

from collections.abc import MutableMapping
from typing import Any

from .course import Course
from .medals import medal_steps
from .records import Records
from .road import Road


class Circuit:
    """A course's road, records and medal times."""

    def __init__(self, course: Course, storage: MutableMapping[str, Any]) -> None:
        self.course = course
        self.road = Road(course)
        self.records = Records(storage, course)
        self.medal_steps = medal_steps(self.road)
