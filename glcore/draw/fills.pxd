cimport cython

from glcore.draw cimport meshes
from glcore.draw.buffer cimport Buffer
from glcore.draw.draw_list cimport DrawList
from glcore.geometry cimport coverage
from glcore.geometry.coverage cimport Coverage
from glcore.geometry.pen cimport Pen
from glcore.geometry.tracing cimport Tracer

cdef unsigned int FILL

@cython.final
cdef class Filler:
    cdef Tracer _tracer
    cdef Coverage _coverage
    cdef double[::1] _covered

    cpdef void add(self, shape, Pen pen, bint closed, bint is_even_odd, unsigned long long color, double alpha, blend, DrawList drawing)
    cdef void _add_strip(self, DrawList drawing, unsigned int state, unsigned long long color, double alpha)
    @cython.locals(shows=bint)
    cdef bint _add_columns(self, Buffer table, Py_ssize_t first, Py_ssize_t start, Py_ssize_t width) except -1

cdef inline int _level(double covered) noexcept
