cimport cython
from libc cimport math

cdef double _RADIANS_A_DEGREE

@cython.final
cdef class Matrix:
    cdef readonly double a, b, c, d, tx, ty

    cpdef int assign(self, Matrix other) except -1
    cpdef void transform(self, double a, double b, double c, double d, double tx, double ty) noexcept
    cpdef void translate(self, double x, double y) noexcept
    cpdef void rotate(self, double angle) noexcept
    cpdef void scale(self, double x, double y) noexcept
    cpdef Matrix times(self, Matrix inner)
    cpdef double x_of(self, double x, double y) noexcept
    cpdef double y_of(self, double x, double y) noexcept
    cpdef double magnification(self) noexcept
    cpdef bint is_identity(self) noexcept
    cpdef bint is_rotated(self) noexcept
