cimport cython
from libc cimport math

from glcore.geometry.affine cimport Matrix

cdef double _ON_EDGE, _OVAL_ERROR
cdef Py_ssize_t _MOST_OVAL_SIDES

@cython.final
@cython.no_gc
cdef class Figure:
    cdef readonly list xs, ys
    cdef readonly Py_ssize_t count
    cdef readonly double radius, left, top, right, bottom
    cdef readonly bint is_convex
    cdef list _parts

    cpdef bint reaches(self, double left, double top, double right, double bottom) noexcept
    @cython.locals(best_x=double, best_y=double, x0=double, y0=double, x1=double, y1=double)
    cpdef (double, double) nearest(self, double x, double y) except *
    @cython.locals(x0=double, y0=double, x1=double, y1=double, winding=Py_ssize_t)
    cpdef bint holds(self, double x, double y) except -1
    @cython.locals(least=double, corner_x=double, corner_y=double)
    cpdef double least_along(self, double x, double y) except? -1
    cpdef Figure edge(self, Py_ssize_t corner)
    cpdef list parts(self)
    @cython.locals(x=double, y=double)
    cpdef Figure under(self, Matrix matrix)

cpdef Figure box(double left, double top, double right, double bottom)
cpdef Figure circle(double x, double y, double radius)
cpdef Figure segment(double x0, double y0, double x1, double y1)
@cython.locals(sides=Py_ssize_t, wanted=double)
cpdef Figure oval(double x, double y, double radius_x, double radius_y, double zoom)
cpdef (double, double) from_edge(double x, double y, double x0, double y0, double x1, double y1) except *
