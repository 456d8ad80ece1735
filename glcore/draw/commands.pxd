cimport cython

from glcore.geometry.affine cimport Matrix

@cython.final
cdef class Batch:
    cdef readonly object scope, source
    cdef readonly str blend
    cdef readonly Py_ssize_t first, count
    cdef readonly unsigned int kinds
    cdef readonly dict columns
    cdef readonly list deferred

@cython.final
cdef class Clear:
    cdef readonly object scope
    cdef readonly tuple color

@cython.final
cdef class Replay:
    cdef readonly object scope, picture, blend
    cdef readonly Matrix matrix
    cdef readonly double alpha
