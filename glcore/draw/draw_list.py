"""A frame or a picture in the making."""

from collections.abc import Callable, Container
from itertools import count as count_from
from typing import TYPE_CHECKING, Any, Protocol

from numpy.typing import NDArray

from glcore.base.blends import check_blend
from glcore.base.errors import GlcoreError
from glcore.draw.buffer import Buffer
from glcore.draw.commands import Batch, Command, Deferred, Scope
from glcore.draw.matrix_stack import MatrixStack
from glcore.geometry.affine import Box, Matrix
from glcore.gpu.records import (
    ADDITIVE,
    COVERAGE_TEXEL,
    FLASHES,
    GRADIENTS,
    KIND,
    POINT,
    QUAD,
    QUAD_WORDS,
    ROW_SHIFT,
    SIZED,
    SPRITE,
    STRETCHED,
    TABLE_ROW,
)
from glcore.images.sources import Source, View
from glcore.images.texture import Texture

if TYPE_CHECKING:
    from glcore.draw.sorting import Sorter

# From this many on, uploading each array as it is beats interleaving them into the shared batch.
OWN_CALL_FROM = 4096
_WHITE = 0xFFFFFFFF
_NO_BLEND = object()
_ALPHA, _ADD = check_blend("alpha"), check_blend("add")
_stamps = count_from(1)


class Images(Protocol):
    """What finds images their place on the GPU."""

    def resolve(self, texture: Texture) -> View:
        """A texture's view, once it is fit to be drawn."""

    def locate(self, view: View, glyph: bool) -> tuple[int, Source | None]:
        """A view's slot and, if it is outside the atlas, the source whose texture must be bound."""


class DrawList:
    """Records in call order, and the commands that draw them. A record is final when it is written.

    Whatever draws calls `begin` once, and then `add_quad` for each record. `table` has the matrices and
    vertices that records refer to, with the identity in row 0, and `coverage` the edges of fills.
    """

    def __init__(self, images: Images, scope: Scope, is_recording: bool = False) -> None:
        self.images, self.is_recording = images, is_recording
        self.quads, self.table, self.coverage = Buffer(QUAD), Buffer(TABLE_ROW), Buffer(COVERAGE_TEXEL)
        self.path = Buffer(POINT)  # room for the call in hand to read its points from
        self.stack = MatrixStack()
        self.kept: set[object] | None = set() if is_recording else None  # what must outlive the records
        self.stamp = next(_stamps)
        self.is_closed = False
        self._batch: Batch | None = None
        self._features = 0  # what every batch of this frame may need, besides its kinds
        self._gradient: bytes | None = None  # the last to be added, as the next shape often shares it
        self._gradient_row = 0
        self.commands: list[Command] = []
        self._own_quads, self._own_commands = self.quads, self.commands
        self.sorter: Sorter | None = None  # If set, `quads` and `commands` are its own.
        self.holds = 0  # how many sorters have records that refer to the tables
        self._add_matrix()
        self.reset()
        self.set_scope(scope)

    def begin(self, kind: int, blend: Any, source: Source | None) -> int:
        """Open the batch for a kind of record, with any flags, and return the record's `state`."""
        if blend is not self._blend or source is not self._source:
            self._choose_batch(blend, source)
        if self.stack.row < 0:
            self.matrix_row()
        self._kinds |= 1 << (kind & KIND)
        return self.stack.row << ROW_SHIFT | self._blend_flag | kind

    def matrix_row(self) -> int:
        """The current matrix's row in the table."""
        if self.stack.row < 0:
            self.stack.row = 0 if self.stack.matrix.is_identity() else self._add_matrix()
        return self.stack.row

    def add_quad(
        self,
        state: int,
        x: float,
        y: float,
        angle: float,
        slot: int,
        scale_x: float,
        scale_y: float,
        color: int,
        alpha: float,
        extra_x: float,
        extra_y: float,
    ) -> None:
        """Write one QUAD. `color` is packed, or comes from `add_gradient`."""
        quads = self.quads
        at = quads.count * 13
        quads.floats[at] = x
        quads.floats[at + 1] = y
        quads.floats[at + 2] = angle
        quads.words[at + 3] = slot
        quads.words[at + 4] = state
        quads.floats[at + 5] = scale_x
        quads.floats[at + 6] = scale_y
        quads.words[at + 7] = color & _WHITE
        quads.floats[at + 8] = alpha
        quads.floats[at + 9] = extra_x
        quads.floats[at + 10] = extra_y
        quads.floats[at + 11] = 0.0
        quads.floats[at + 12] = color >> 32
        quads.count += 1
        if quads.count == quads.capacity:
            quads.grow(1)

    def add_sprite(
        self,
        texture: Texture,
        x: float,
        y: float,
        angle: float,
        scale_x: float,
        scale_y: float,
        is_sized: bool,
        anchor_x: float,
        anchor_y: float,
        color: int,
        alpha: float,
        blend: Any,
    ) -> None:
        """One sprite. If it `is_sized`, its scales are lengths rather than multiples of the texture's size.

        It is here, unlike the other kinds, so that compiling can fold `begin` and `add_quad` into it.
        """
        cutout = texture.cutout
        if cutout.stamp != self.stamp:
            self.locate(texture)
        slot = cutout.slot
        if self.stack.grid is not None:
            width, height = 1 if is_sized else cutout.width, 1 if is_sized else cutout.height
            x, y = self.stack.snap(x, y, angle, anchor_x, anchor_y, width * scale_x, height * scale_y)
        state = self.begin(SPRITE | STRETCHED | (SIZED if is_sized else 0), blend, cutout.own_source)
        if abs(angle) > 360.0:
            angle %= 360.0  # Whole turns would crowd the fraction out of a 32-bit float.
        self.add_quad(
            state, x, y, angle, slot, scale_x, scale_y, color, alpha, anchor_x - 0.5, anchor_y - 0.5
        )

    def mark_sprite(self, flash: float, data: float) -> None:
        """Give the sprite that has just been added its `flash` and `data`."""
        at = (self.quads.count - 1) * QUAD_WORDS
        self.quads.floats[at + 11], self.quads.floats[at + 12] = flash, data
        if flash > 0.0:
            self._features |= 1 << FLASHES

    def add_gradient(self, rows: bytes) -> int:
        """Put a gradient in the table, and return what stands for it as a `color`."""
        if rows is not self._gradient:
            self._gradient, self._gradient_row = rows, self.table.count
            self.table.extend(rows)
            self._features |= 1 << GRADIENTS
        return self._gradient_row << 32 | _WHITE

    def keep_together(self, first: int, x: float, y: float) -> None:
        """If sorting, treat the records from `first` on as one thing, which stands at a point."""
        if self.sorter is not None:
            self.sorter.group(first, x, y, self.matrix_row())

    def repeat_quad(self, count: int, columns: dict[str, NDArray[Any]]) -> None:
        """Make `count` records out of the last. Large arrays are borrowed: see `has_borrowed`."""
        batch = self._batch
        if count < OWN_CALL_FROM or self.is_recording or self.sorter is not None or batch is None:
            self.quads.repeat_last(count, columns)
            return
        last = self.quads.count - 1
        kinds = 1 << (self.quads.words[last * QUAD_WORDS + 4] & KIND) | self._features
        self._end_batch(last)
        repeated = Batch(self.scope, batch.blend, batch.source, last)
        repeated.count, repeated.kinds, repeated.columns = count, kinds, columns
        self.commands.append(repeated)
        self.has_borrowed = True

    def defer(self, draw: Callable[[Any], None], bounds: Box | None) -> None:
        """In a recording, after `begin`: leave a call to be made when the picture is drawn."""
        self.add_deferred(Deferred(draw, 0, Matrix().times(self.stack.matrix), self.stack.row, bounds))

    def add_deferred(self, call: Deferred) -> None:
        """Put a deferred call after the records so far."""
        assert self._batch is not None
        self._batch.deferred.append(call._replace(position=self.quads.count))
        self._hold_place()

    def resume(self, batch: Batch) -> None:
        """Open a batch that is like another, for records from it."""
        self._open_batch(batch.blend, batch.source)
        self._kinds |= batch.kinds

    def divert(self, sorter: "Sorter | None") -> None:
        """Send records and commands to a sorter or, with None, to this list again."""
        self._end_batch(self.quads.count)
        self.sorter = sorter
        self.quads = self._own_quads if sorter is None else sorter.quads
        self.commands = self._own_commands if sorter is None else sorter.commands

    def slot_of(self, texture: Texture) -> int:
        """A texture's slot. Its cutout's `own_source` is then right too."""
        if texture.cutout.stamp != self.stamp:
            self.locate(texture)
        return texture.cutout.slot

    def locate(self, texture: Texture) -> None:
        """Note a texture's place in its cutout, under this list's stamp."""
        view = self.images.resolve(texture)
        self.keep(view)
        cutout = texture.cutout
        cutout.slot, cutout.own_source = self.images.locate(view, False)
        cutout.stamp = self.stamp

    def keep(self, view: View) -> None:
        """If this list is to outlast the frame, see that a view does too, with its pixels as they are."""
        if self.kept is not None:
            self.kept.add(view)
            view.source.recorded = True

    def refuse_feedback(self, sources: Container[Source | None]) -> None:
        """Refuse to read what is being drawn into, whether as one of these or through the current shader."""
        target, effect = self.scope.target, self.scope.effect
        if target is None:
            return
        if target in sources or (effect is not None and target in [view.source for view in effect.images]):
            raise ValueError(
                "this reads the current target; a texture cannot be drawn into itself, so use two"
            )

    def add(self, command: Command) -> None:
        """End the open batch with some other command."""
        self._check_open()
        self._end_batch(self.quads.count)
        self.commands.append(command)
        self._hold_place()

    def set_scope(self, scope: Scope) -> None:
        """Change where later draws land."""
        self._end_batch(self.quads.count)
        self.scope, self.view = scope, scope.view

    def finish(self) -> list[Command]:
        """The commands so far."""
        self._end_batch(self.quads.count)
        return self.commands

    def reset(self) -> None:
        """Forget what was drawn, but keep the matrix and the scope."""
        self._batch, self._blend = None, _NO_BLEND
        self.commands.clear()
        self.has_borrowed = False  # whether it must be submitted before its caller can change an array
        self.quads.cut_to(0)
        if not self.holds:
            self.table.cut_to(1)
            self.coverage.cut_to(0)
            self.stack.row, self._features, self._gradient = -1, 0, None

    def _hold_place(self) -> None:
        if self.sorter is not None:
            self.add_quad(0, 0.0, 0.0, 0.0, 0, 0.0, 0.0, 0, 0.0, 0.0, 0.0)

    def _choose_batch(self, blend: Any, source: Source | None) -> None:
        # Alpha 0 leaves the destination undimmed, so additive quads share the alpha batch.
        name = blend if blend is _ALPHA or blend is _ADD else check_blend(blend)
        shared = _ALPHA if name is _ADD else name
        if self._batch is None or source is not self._source or shared is not self._batch_blend:
            self._open_batch(shared, source)
        self._blend, self._blend_flag = blend, ADDITIVE if name is _ADD else 0

    def _open_batch(self, blend: str, source: Source | None) -> None:
        self._check_open()
        if self.scope.target is not None:
            self.refuse_feedback([source])
        self._end_batch(self.quads.count)
        command = self.commands[len(self.commands) - 1] if self.commands else None
        last = command if type(command) is Batch else None
        # A block or a call that drew nothing must not split a batch.
        if (
            last is not None
            and not last.columns
            and (last.blend, last.source, last.scope) == (blend, source, self.scope)
        ):
            self._batch = last
        else:
            self._batch = Batch(self.scope, blend, source, self.quads.count)
            self.commands.append(self._batch)
        self._source, self._batch_blend, self._kinds = source, blend, self._batch.kinds

    def _end_batch(self, end: int) -> None:
        batch, self._batch, self._blend = self._batch, None, _NO_BLEND
        if batch is not None:
            batch.count, batch.kinds = end - batch.first, self._kinds | self._features
            if not (batch.count or batch.deferred):
                self.commands.pop()

    def _add_matrix(self) -> int:
        matrix, table = self.stack.matrix, self.table
        row = table.reserve(1)
        at = row * 8
        table.floats[at], table.floats[at + 1], table.floats[at + 2] = matrix.a, matrix.b, matrix.c
        table.floats[at + 3], table.floats[at + 4], table.floats[at + 5] = matrix.d, matrix.tx, matrix.ty
        return row

    def _check_open(self) -> None:
        if self.is_closed:
            raise GlcoreError("this canvas is closed; use it inside its `with` block, or open another")
