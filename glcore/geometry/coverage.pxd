cimport cython
from libc cimport math

from glcore.geometry.edges cimport Edges
from glcore.geometry.outline cimport Outline

cdef Py_ssize_t STRIP_ROWS, TILE_COLUMNS
cdef double _VISITS_A_ROW, _SAME_HEIGHT

@cython.final
cdef class Coverage:
    cdef double[::1] steps
    cdef unsigned int[::1] touched
    cdef bint is_sideways
    cdef Py_ssize_t left, top, first_tile, last_tile, _first_row, _row, _rows
    cdef Edges _edges

    @cython.locals(x=Py_ssize_t, y=Py_ssize_t, columns=Py_ssize_t, rows=Py_ssize_t)
    cdef bint begin(self, Outline outline, double left, double top, double right, double bottom) except -1
    @cython.locals(row=Py_ssize_t)
    cdef bint next_strip(self) except -1
    cdef int _add_row(self, Py_ssize_t row, double top) except -1
    @cython.locals(column=Py_ssize_t, last=Py_ssize_t, left=double, rise=double, share=double, missed=double)
    cdef int _add_border(self, Py_ssize_t row, double upper_x, double lower_x, double height) except -1
    @cython.locals(at=size_t)
    cdef inline int _add_step(self, size_t column, size_t row, double step) except -1

@cython.locals(total=double, start=double, end=double)
cdef double _travel(Outline outline, Py_ssize_t axis, double low, double high) except? -1
