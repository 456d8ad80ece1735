cimport cython
from libc cimport math

from glcore.tiles cimport rays
from glcore.tiles.marks cimport Marks

cdef int FULL, SHAPED, _LONG_SIDE_COST, _RING_MASK, _SETTLED, _AT_GOAL
cdef int _UP_LEFT, _UP, _UP_RIGHT, _LEFT, _RIGHT, _DOWN_LEFT, _DOWN, _DOWN_RIGHT

@cython.final
cdef class Search:
    cdef Marks _marks
    cdef readonly double goal_x, goal_y
    cdef double _unit
    cdef bint _is_aimed
    cdef Py_ssize_t _across, _down, _slant, _aim_column, _aim_row, _used, _spare, _waiting, _level, _goal
    cdef int[::1] _costs, _buckets, _cells, _links
    cdef unsigned char[::1] _ways

    cpdef Py_ssize_t cell_at(self, double x, double y) except -2
    cpdef (double, double) middle(self, Py_ssize_t cell) except *
    cpdef bint is_beside_goal(self, Py_ssize_t cell, double x, double y) except -1
    @cython.locals(best=Py_ssize_t, door=Py_ssize_t)
    cpdef Py_ssize_t first_cell(self, Py_ssize_t cell, double x, double y) except -2
    cpdef Py_ssize_t next_cell(self, Py_ssize_t cell) except -2
    @cython.locals(number=Py_ssize_t)
    cpdef void steer(self, const double[::1] xy, double[::1] found)
    @cython.locals(way=Py_ssize_t)
    cdef list _doors(self, Py_ssize_t cell, double x, double y)
    @cython.locals(link=Py_ssize_t, cell=Py_ssize_t)
    cdef bint _settle(self, Py_ssize_t wanted) except -1
    @cython.locals(cost=Py_ssize_t)
    cdef inline int _spread(self, Py_ssize_t cell) except -1
    cdef inline bint _offer(self, Py_ssize_t cell, Py_ssize_t cost, int way) except -1
    cdef inline Py_ssize_t _take_link(self) except -1
    cdef int _grow(self) except -1
    @cython.locals(columns=Py_ssize_t, rows=Py_ssize_t)
    cdef inline Py_ssize_t _estimate(self, Py_ssize_t cell) except -1
