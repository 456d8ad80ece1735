cimport cython
from libc cimport math

from glcore.geometry cimport figure
from glcore.geometry.figure cimport Figure

ctypedef (double, double, double) Exit

cdef double _ON_EDGE

cpdef bint overlap(Figure a, Figure b) except -1
cpdef Exit convex_exit(Figure a, Figure b) except *
@cython.locals(to_x=double, to_y=double)
cpdef double entry(double x0, double y0, double x1, double y1, Figure target) except? -2
@cython.locals(x0=double, y0=double, x1=double, y1=double)
cdef (double, double) _outward(Figure outline, Py_ssize_t corner) except *
@cython.locals(best=Exit)
cdef Exit _least_overlap(Figure a, Figure b) except *
@cython.locals(x=double, y=double)
cdef Exit _past_slanted_edges(Exit best, Figure wall, Figure other, double sign) except *
cdef Exit _shorter(Exit best, double depth, double x, double y) noexcept
@cython.locals(x=double, y=double)
cdef Exit _circle_exit(Figure disc, Figure other) except *
@cython.locals(x0=double, y0=double, x1=double, y1=double)
cdef bint _outline_enters(Figure a, Figure b) except -1
@cython.locals(x0=double, y0=double, x1=double, y1=double)
cdef bint _shares_inside(Figure a, Figure b) except -1
@cython.locals(x0=double, y0=double, x1=double, y1=double, start=double, end=double)
cdef double _concave_entry(double x, double y, double dx, double dy, Figure target) except? -2
