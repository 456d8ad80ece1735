cimport cython
from libc cimport math

from glcore.collide cimport sweep
from glcore.collide.sweep cimport Obstacle, Plane
from glcore.geometry.figure cimport Figure

cdef double SKIN, _ONE_WAY_DEPTH, _ONE_WAY_FACING, _SIDEWAYS_COST, _TOEHOLD
cdef Py_ssize_t _MOST_TURNS, _MOST_TURNS_ON_THE_SPOT

@cython.final
cdef class Mover:
    cdef readonly double x, y, width, height, steepest
    cdef readonly bint left, right, ceiling, floor
    cdef readonly Plane ground
    cdef double _step, _floor_facing, _dx, _dy, _margin
    cdef (double, double, double, double) _fetched_box
    cdef bint _walks, _drops
    cdef list _loose, _fetched, _pressed
    cdef object _terrain, _ignored

    @cython.locals(obstacle=Obstacle)
    cpdef bint ride(self, carrier, double dx, double dy) except -1
    cpdef void move(self, double dx, double dy, bint is_riding, bint drops)
    @cython.locals(pressed=Plane, ramp=Plane, on_the_spot=Py_ssize_t)
    cdef void _slide(self, double dx, double dy)
    cdef void _turn(self, Plane hit, bint was_climbing)
    cdef void _seat(self, Plane hit)
    @cython.locals(above=Plane)
    cdef bint _step_over(self, Plane hit) except -1
    cdef void _keep_to_ground(self, Plane last, double dx)
    cdef bint _is_floor(self, Plane hit) except -1
    cdef void _get_clear(self, bint can_land)
    cdef bint _is_clear(self, double left, double top, list shallow, Py_ssize_t allowed) except -1
    cdef Plane _first_hit(self, double dx, double dy)
    @cython.locals(low_x=double, low_y=double, high_x=double, high_y=double)
    cdef Plane _search(self, terrain, double dx, double dy, double start, double end, Plane best)
    cdef Plane _best_hit(self, list obstacles, double dx, double dy, double start, double end, Plane best)
    cdef (double, double, double, double) _swept(self, double dx, double dy, double start, double end) noexcept
    cdef list _planes_in(self, double left, double top, double right, double bottom)
    @cython.locals(obstacle=Obstacle, part=Figure)
    cdef list _planes_of(self, list obstacles, double left, double top, double right, double bottom)
    cdef list _near(self, double left, double top, double right, double bottom)
    @cython.locals(margin=double)
    cdef list _fetch(self, double left, double top, double right, double bottom)
