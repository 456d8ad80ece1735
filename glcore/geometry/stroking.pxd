cimport cython
from libc cimport math

from glcore.geometry.outline cimport Outline

@cython.locals(start=Py_ssize_t)
cdef void add_stroke(Outline outline, double half_width, bint closed)
cdef void _add_line(Outline outline, Py_ssize_t first, Py_ssize_t last, double half_width, bint closed)
cdef void _add_side(Outline outline, Py_ssize_t first, Py_ssize_t last, double half_width, bint closed)
cdef void _add_end(Outline outline, Py_ssize_t point, Py_ssize_t neighbour, double offset)
cdef void _add_join(Outline outline, Py_ssize_t before, Py_ssize_t point, Py_ssize_t after, double half, bint may_cut)
cdef inline bint _is_finite(Outline outline, Py_ssize_t point) except -1
cdef inline double _distance(Outline outline, Py_ssize_t first, Py_ssize_t second) except? -1
