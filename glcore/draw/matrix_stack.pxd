cimport cython
from libc cimport math

from glcore.geometry.affine cimport Matrix

@cython.final
cdef class MatrixStack:
    cdef readonly Matrix matrix
    cdef public Py_ssize_t row
    cdef public Matrix grid
    cdef Matrix _to_grid
    cdef double[::1] _saved
    cdef list _block_depths
    cdef Py_ssize_t _depth

    cpdef Matrix change(self)
    cdef int push(self) except -1
    cdef int pop(self) except -1
    cpdef void check_balanced(self)
    @cython.locals(undo=Matrix)
    cpdef (double, double) snap(
        self, double x, double y, double angle, double anchor_x, double anchor_y, double width, double height
    ) except *
    cdef void _pop_to(self, Py_ssize_t depth)

cdef double _snapped(double x, double zoom, double shift, double anchor, double length) noexcept
cdef bint _is_whole(double number) noexcept
