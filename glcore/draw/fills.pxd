cimport cython

from glcore.draw.buffer cimport Buffer
from glcore.draw.draw_list cimport DrawList
from glcore.geometry cimport coverage, stroking
from glcore.geometry.coverage cimport Coverage
from glcore.geometry.outline cimport Outline

cdef unsigned int FILL

@cython.final
cdef class Filler:
    cdef Outline _outline
    cdef Coverage _coverage
    cdef double[::1] _covered

    cpdef void add(self, DrawList drawing, points, stroke, bint closed, unsigned int color, double alpha, blend)
    cdef void _add_strip(self, DrawList drawing, unsigned int state, unsigned int color, double alpha)
    @cython.locals(shows=bint)
    cdef bint _add_columns(self, Buffer table, Py_ssize_t first, Py_ssize_t start, Py_ssize_t width) except -1

cdef inline int _level(double covered) noexcept
