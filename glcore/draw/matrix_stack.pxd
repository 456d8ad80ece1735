cimport cython

from glcore.geometry.affine cimport Matrix

@cython.final
cdef class MatrixStack:
    cdef readonly Matrix matrix
    cdef public Py_ssize_t row
    cdef list _saved, _block_depths
    cdef Py_ssize_t _depth

    cpdef Matrix change(self)
    @cython.locals(saved=Matrix)
    cdef int push(self) except -1
    cdef int pop(self) except -1
    cpdef void check_balanced(self)
    cdef void _pop_to(self, Py_ssize_t depth)
