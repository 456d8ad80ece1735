cimport cython
from libc cimport math

from glcore.geometry.affine cimport Matrix

cdef double _FARTHEST

@cython.final
cdef class Outline:
    cdef double[::1] points, edges
    cdef Py_ssize_t point_count, edge_count
    cdef double left, top, right, bottom, _first_x, _first_y, _last_x, _last_y
    cdef bint is_finite, _in_loop
    cdef Matrix _matrix
    cdef object _rows

    cdef void begin(self, points, Matrix matrix)
    cdef void add_polygon(self)
    cdef int add_corner(self, double local_x, double local_y) except -1
    cdef void close_loop(self)
    cdef int _add_edge(self, double x, double y) except -1
