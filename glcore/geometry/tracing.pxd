cimport cython
from libc cimport math

from glcore.geometry cimport pen as pens
from glcore.geometry cimport stroking
from glcore.geometry.outline cimport Outline
from glcore.geometry.pen cimport Line, Pen

cdef Py_ssize_t CLOSE, CURVE, MOVE, STEP_LENGTH, MAX_DASHES
cdef double _MOST_PIECES, _DOT_LENGTH

@cython.final
cdef class Tracer:
    cdef Outline outline
    cdef Line _line, _dash
    cdef Pen _pen
    cdef Py_ssize_t _dash_count
    cdef double[::1] _points
    cdef object _rows

    @cython.locals(start=Py_ssize_t, count=Py_ssize_t)
    cdef void add_points(self, points, Pen pen, bint closed)
    cdef void add_path(self, const double[::1] steps, Pen pen)
    cdef void _begin(self, Pen pen)
    cdef int _go_to(self, double x, double y, bint is_smooth) except -1
    @cython.locals(pieces=Py_ssize_t, piece=Py_ssize_t, is_stroked=bint, t=double, needed=double)
    cdef void _add_curve(self, double x, double y, const double[::1] steps, Py_ssize_t at)
    cdef void _end_line(self, bint closed)
    @cython.locals(part=Py_ssize_t, point=Py_ssize_t, left=double, done=double)
    cdef void _add_dashes(self, Pen pen, bint closed)
    cdef void _end_dash(self, Pen pen, double on_x, double on_y)

cdef double _length(double x, double y) noexcept
