"""Packed records on their way to a buffer."""

from io import SEEK_END, BytesIO

_KEPT_BYTES = 4 << 20


class Stream:
    """Calls append to `pieces`, as nothing is quicker than a list. They are then copied into memory that is
    kept from frame to frame, which takes half the time of joining them into fresh memory.
    """

    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self._memory = BytesIO()

    def gather(self) -> int:
        """Copy the pieces in, and return the number of bytes so far."""
        if self.pieces:
            self._memory.writelines(self.pieces)
            self.pieces.clear()
        return self._memory.tell()

    def view(self) -> memoryview:
        """All the bytes. Nothing can be added until the view is dropped."""
        size = self.gather()
        return self._memory.getbuffer()[:size]

    def rewind(self) -> None:
        """Start again."""
        self.pieces.clear()
        try:
            self._memory.truncate(min(self._memory.seek(0, SEEK_END), _KEPT_BYTES))
            self._memory.seek(0)
        except BufferError:  # A traceback still holds a view.
            self._memory = BytesIO()
