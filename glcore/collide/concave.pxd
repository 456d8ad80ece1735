cimport cython
from libc cimport math

from glcore.collide cimport overlap
from glcore.geometry.figure cimport Figure

cdef double _CLEARANCE
cdef Py_ssize_t _MOST_BORDERS, _MOST_CROSSED_BORDERS

@cython.final
cdef class Border:
    cdef double normal_x, normal_y, offset, low, high
    cdef readonly double distance

    cdef bint spans(self, double x, double y) noexcept
    cdef tuple nearest(self)
    cdef tuple crossing(self, Border other)

@cython.locals(border=Border, number=Py_ssize_t, longest=double)
cpdef tuple concave_exit(Figure a, Figure b)
@cython.locals(x=double, y=double, sides=int)
cdef list _borders(Figure moving, Figure wall, double sign, double longest)
cdef bint _can_touch(
    Figure outline, Py_ssize_t corner, double normal_x, double normal_y, bint may_be_inside_out
) except -1
@cython.locals(corner=Py_ssize_t, other=Py_ssize_t)
cpdef bint _crosses_itself(Figure outline) except -1
cdef bint _separates(double x0, double y0, double x1, double y1, double x2, double y2, double x3, double y3) noexcept
cdef (double, double, double, double) _edge(Figure outline, Py_ssize_t corner) except *
