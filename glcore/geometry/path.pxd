cimport cython
from libc cimport math

from glcore.base cimport arguments
from glcore.geometry.affine cimport Matrix

cdef double _LONGEST_ARC, _RADIANS_A_DEGREE

@cython.locals(pieces=Py_ssize_t, piece=Py_ssize_t)
cdef int _add_arc(path, Matrix ellipse, double start, double sweep) except -1
cdef int _add_point(path, verb, double x, double y) except -1
cdef int _add_step(path, verb, double x1, double y1, double x2, double y2, double x, double y) except -1
cdef double _finite(name, value) except? -1
