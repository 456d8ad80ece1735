cimport cython

from glcore.base cimport arguments, arrays
from glcore.base cimport color as colors

@cython.final
cdef class Columns:
    cdef Py_ssize_t count
    cdef object xy
    cdef dict varying

    cdef dict with_xy(self)
    cdef double number(self, name, field, values) except? -1
    cdef double length(self, name, field, values) except? -1
    cdef double angle(self, values) except? -1
    cdef double alpha(self, values) except? -1
    cdef unsigned int color(self, values) except? 1
