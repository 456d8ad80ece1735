"""`menu.labels`: the text of a menu's rows, as a list that can be rewritten."""

from collections.abc import Iterable, MutableSequence
from typing import Any

from glcore.ui.rows import Button, Row


class Labels(MutableSequence[str]):
    """Reads and writes the rows' own labels. A label that is added makes a button."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return [row.label for row in self._rows][index]

    def __iter__(self) -> Any:
        return (row.label for row in self._rows)

    def __setitem__(self, index: Any, text: Any) -> None:
        labels = list(self)
        labels[index] = text
        self.rewrite(labels)

    def __delitem__(self, index: Any) -> None:
        del self._rows[index]

    def __eq__(self, other: object) -> bool:
        return list(self) == (list(other) if isinstance(other, Labels) else other)

    def __repr__(self) -> str:
        return repr(list(self))

    def insert(self, index: int, value: str) -> None:
        self._rows.insert(index, Button(value))

    def rewrite(self, labels: Iterable[str]) -> None:
        """Rename the rows in order, adding buttons or removing rows at the end."""
        buttons = list(map(Button, labels))
        for row, button in zip(self._rows, buttons, strict=False):
            row.label = button.label
        self._rows[len(buttons) :] = []
        self._rows += buttons[len(self._rows) :]
