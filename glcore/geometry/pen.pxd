cimport cython
from libc cimport math

from glcore.base cimport arguments, arrays

cdef int MITER, ROUND, BEVEL, SQUARED, BUTT, SQUARE
cdef double _WIDEST
cdef double[::1] _NO_DASHES

@cython.final
cdef class Pen:
    cdef double half_width, period, offset
    cdef int join, cap
    cdef double[::1] dashes

    cdef void style(self, join, cap, dash, offset)

@cython.final
cdef class Line:
    cdef double[::1] _numbers
    cdef Py_ssize_t count

    cdef void add(self, double x, double y, bint is_smooth)
    cdef double x(self, Py_ssize_t point) except? -1
    cdef double y(self, Py_ssize_t point) except? -1
    cdef bint is_smooth(self, Py_ssize_t point) except -1
    cdef double distance_to(self, Py_ssize_t point, double x, double y) except? -1

cdef int _choice(name, value, dict choices) except -1
