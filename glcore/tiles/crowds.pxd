cimport cython
from libc cimport math

from glcore.tiles.marks cimport Marks

cdef int FULL, SHAPED, _MOST_TURNS, _MOST_PUSHES
cdef double _FARTHEST, _SMALLEST_RADIUS, _SLACK, _GRAZE, _STRIDE_CELLS

@cython.locals(number=Py_ssize_t, ball=Ball)
cpdef void slide_all(Marks marks, double[::1] xy, const double[::1] radii, const double[::1] deltas)

@cython.final
cdef class Ball:
    cdef Marks _marks
    cdef double x, y, _stride, _radius, _dx, _dy, _time, _normal_x, _normal_y, _depth, _push_x, _push_y

    cdef int move(self, double x, double y, double radius, double dx, double dy) except -1
    cpdef bint can_pass(self, double x, double y, double radius, double dx, double dy) except -1
    cdef int _get_clear(self) except -1
    cdef bint _slide(self, double dx, double dy, int turns) except -1
    @cython.locals(row=Py_ssize_t, column=Py_ssize_t, x0=double, y0=double, x1=double, y1=double)
    cdef int _look(self, double dx, double dy) except -1
    @cython.locals(across=int, down=int)
    cdef int _meet_cell(self, Py_ssize_t column, Py_ssize_t row) except -1
    cdef int _meet_edge(self, double x0, double y0, double x1, double y1) except -1
    cdef int _meet_face(self, double x, double y, double normal_x, double normal_y, double length) except -1
    cdef void _meet_corner(self, double x, double y)
