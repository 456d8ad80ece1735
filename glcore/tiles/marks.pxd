cimport cython

from glcore.geometry.figure cimport Figure

@cython.final
cdef class Contents:
    cdef readonly list outlines, edges

@cython.final
cdef class Marks:
    cdef readonly double width, height, left, top
    cdef readonly Py_ssize_t columns, rows
    cdef public Py_ssize_t version
    cdef readonly object grid, inner, span
    cdef unsigned char[::1] cells
    cdef object _terrain
    cdef dict _contents

    cdef int at(self, Py_ssize_t column, Py_ssize_t row) except -1
    cpdef Py_ssize_t column_of(self, double x) except -2
    cpdef Py_ssize_t row_of(self, double y) except -2
    @cython.locals(corner=int, is_by_wall=bint)
    cdef (double, double) off_walls(self, double x, double y) except *
    @cython.locals(outline=Figure)
    cdef bint is_solid(self, double x, double y) except -1
    cdef Contents contents(self, Py_ssize_t column, Py_ssize_t row)
    cdef (double, double) passage(self, double x, double y, double dx, double dy, double radius) except *

cdef int FULL, SHAPED, OUTSIDE
cdef double HAIR, _SKEW

cdef Py_ssize_t _floor(double place, Py_ssize_t count) noexcept
cdef (double, double) _crossing(double start, double speed, double length) except *
