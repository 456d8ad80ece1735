cimport cython
from libc cimport math

from glcore.geometry.affine cimport Matrix

cdef double _FARTHEST, _TOLERANCE_PIXELS

@cython.final
cdef class Outline:
    cdef double[::1] edges
    cdef Py_ssize_t edge_count
    cdef double tolerance, left, top, right, bottom, _first_x, _first_y, _last_x, _last_y
    cdef bint is_even_odd, is_finite, _in_loop
    cdef Matrix _matrix

    cdef void begin(self, Matrix matrix, bint is_even_odd)
    cdef int add_corner(self, double local_x, double local_y) except -1
    cdef void close_loop(self)
    cdef int _add_edge(self, double x, double y) except -1
