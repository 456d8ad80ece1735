cimport cython

from glcore.draw cimport meshes
from glcore.draw.buffer cimport Buffer
from glcore.draw.draw_list cimport DrawList
from glcore.geometry cimport coverage
from glcore.geometry.coverage cimport Coverage
from glcore.geometry.pen cimport Pen
from glcore.geometry.tracing cimport Tracer

cdef unsigned int FILL, _WORD
cdef int[::1] _LOWEST_BIT

@cython.final
cdef class Filler:
    cdef Tracer _tracer
    cdef Coverage _coverage
    cdef double[::1] _covered
    cdef unsigned long long _levels

    cpdef void add(self, shape, Pen pen, bint closed, bint is_even_odd, unsigned long long color, double alpha, blend, DrawList drawing)
    cdef void _add_strip(self, DrawList drawing, unsigned int state, unsigned long long color, double alpha)
    @cython.locals(rows=cython.uint, touched=cython.uint, column=size_t, row=size_t, at=size_t, first=size_t)
    cdef int _add_tile(self, Buffer table, size_t tile) except -1

cdef inline int _level(double covered) noexcept
