cimport cython
from libc cimport math

from glcore.tiles.marks cimport Marks

cdef int FULL, SHAPED
cdef Py_ssize_t _RIM_SIDES
cdef double _SLIVER, _SAME_PLACE

@cython.locals(quarter=Quarter, corners=list)
cpdef list outline(Marks marks, double x, double y, double reach)

@cython.final
cdef class Quarter:
    cdef Marks _marks
    cdef double _x, _y
    cdef int _across, _down
    cdef list _bearings, _bases, _tilts

    @cython.locals(count=Py_ssize_t, line=Py_ssize_t, place=Py_ssize_t, thickness=double, far=double)
    cdef void look(self)
    @cython.locals(low=double, high=double)
    cdef int trace(self, list corners) except -1
    @cython.locals(low=double, high=double, base=double, tilt=double, stretches=list)
    cdef list _open_stretches(self, double near, double far)
    @cython.locals(place=Py_ssize_t, x0=double, y0=double, x1=double, y1=double)
    cdef int _look_along(self, Py_ssize_t line, double start, double end) except -1
    cdef int _add_cell(self, Py_ssize_t column, Py_ssize_t row) except -1
    cdef void _add_edge(self, double x0, double y0, double x1, double y1)
    @cython.locals(
        piece=Py_ssize_t, own_low=double, own_high=double, own_base=double, own_tilt=double, low=double, high=double
    )
    cdef void _raise(self, double start, double end, double base, double tilt)
    cdef int _split(self, Py_ssize_t piece, double bearing) except -1
    @cython.locals(base=double, tilt=double, last_base=double, last_tilt=double)
    cdef bint _join_to_last(self, Py_ssize_t piece) except -1
    @cython.locals(base=double, tilt=double, last_x=double, last_y=double, back_x=double, back_y=double)
    cdef void _add_corner(self, list corners, Py_ssize_t piece, double bearing)
