cimport cython
from libc cimport math

from glcore.geometry cimport pen as pens
from glcore.geometry.outline cimport Outline
from glcore.geometry.pen cimport Line, Pen

cdef double _MITER_LIMIT, _FINEST_TURN

cdef void add_stroke(Outline outline, Line line, Pen pen, bint closed)
cdef void _add_side(Outline outline, Line line, Pen pen, Py_ssize_t first, Py_ssize_t last, bint closed)
cdef void _add_cap(Outline outline, Line line, Pen pen, Py_ssize_t before, Py_ssize_t point)
@cython.locals(is_mitred=bint, is_outside=bint, join=int)
cdef void _add_join(
    Outline outline, Line line, Pen pen, Py_ssize_t before, Py_ssize_t point, Py_ssize_t after, bint may_cut
)
@cython.locals(pieces=Py_ssize_t)
cdef void _add_round(Outline outline, double x, double y, double dx, double dy, double turn, double radius)
