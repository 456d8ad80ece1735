"""The matrix stack."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from math import cos, radians, sin
from typing import TypeAlias

from glcore.base.arguments import wrong_number
from glcore.base.errors import GlcoreError
from glcore.geometry import affine
from glcore.geometry.affine import IDENTITY, Matrix
from glcore.gpu.records import MATRIX

# A matrix (as a tuple, and packed), then a translation, rotation and scaling that the GPU composes with it.
# The usual translate, rotate, scale sequence then costs Python a few additions rather than three products.
Pose: TypeAlias = tuple[tuple[Matrix, bytes], float, float, float, float]


def pose_of(matrix: Matrix) -> Pose:
    """The pose that is just this matrix."""
    return (matrix, MATRIX.pack(*matrix)), 0.0, 0.0, 0.0, 1.0


HOME = pose_of(IDENTITY)


class _Popper:
    """What `push` returns, so that it also works as `with gfx.push():`."""

    def __init__(self, pop: Callable[[], None]) -> None:
        self._pop = pop
        self.open_blocks = 0

    def __enter__(self) -> None:
        self.open_blocks += 1

    def __exit__(self, *_: object) -> None:
        self.open_blocks -= 1
        self._pop()


class MatrixStack:
    """The calls that change the matrix. Each change sets `_state` to 0; see `CanvasBase`."""

    def __init__(self) -> None:
        self._pose = HOME
        self._stack: list[Pose] = []
        self._popper = _Popper(self.pop)
        self._state = 0

    @property
    def matrix(self) -> Matrix:
        """The current matrix, (a, b, c, d, tx, ty), where x' = a*x + c*y + tx and y' = b*x + d*y + ty."""
        (base, _), x, y, angle, scale = self._pose
        return affine.placed(base, x, y, angle, scale)

    def push(self) -> AbstractContextManager[None]:
        """Save the matrix, until `pop` or the end of `with gfx.push():`."""
        self._stack.append(self._pose)
        return self._popper

    def pop(self) -> None:
        """Go back to the matrix that the last `push` saved."""
        try:
            self._pose = self._stack.pop()
        except IndexError:
            raise GlcoreError(
                "pop() has no push() to match; `with gfx.push():` keeps them in pairs"
            ) from None
        self._state = 0

    def translate(self, x: float, y: float) -> None:
        """Move the origin."""
        base, left, top, angle, scale = self._pose
        try:
            if angle == 0.0:
                self._pose = (base, left + x * scale, top + y * scale, angle, scale)
            else:
                turn = radians(angle % 360.0)
                along, across = cos(turn) * scale, sin(turn) * scale
                self._pose = (base, left + x * along - y * across, top + x * across + y * along, angle, scale)
        except TypeError:
            raise wrong_number(x=x, y=y) from None
        self._state = 0

    def rotate(self, angle: float) -> None:
        """Turn about the origin, in degrees clockwise."""
        base, left, top, turned, scale = self._pose
        try:
            self._pose = (base, left, top, turned + angle, scale)
        except TypeError:
            raise wrong_number(angle=angle) from None
        self._state = 0

    def scale(self, x: float, y: float | None = None) -> None:
        """Enlarge about the origin: by `x` both ways, unless `y` is given. Negative flips."""
        try:
            if y is None or y == x:
                base, left, top, angle, scale = self._pose
                self._pose = (base, left, top, angle, scale * x)
            else:
                a, b, c, d, tx, ty = self.matrix
                self._pose = pose_of((a * x, b * x, c * y, d * y, tx, ty))
        except TypeError:
            raise wrong_number(x=x, y=y) from None
        self._state = 0

    def transform(self, a: float, b: float, c: float, d: float, tx: float, ty: float) -> None:
        """Apply any matrix, such as a shear, in the form that `matrix` has."""
        try:
            self._pose = pose_of(affine.multiply(self.matrix, (a, b, c, d, tx, ty)))
        except TypeError:
            raise wrong_number(a=a, b=b, c=c, d=d, tx=tx, ty=ty) from None
        self._state = 0

    def check_balanced(self) -> None:
        """Raise if a `push` outside a `with` has had no `pop`, and undo it so the canvas stays usable."""
        if (unmatched := len(self._stack) - self._popper.open_blocks) > 0:
            for _ in range(unmatched):
                self.pop()
            raise GlcoreError(f"{unmatched} push() had no pop(); `with gfx.push():` keeps them in pairs")
