cimport cython
from libc cimport math

from glcore.geometry.figure cimport Figure

cdef double _PARALLEL

@cython.final
cdef class Obstacle:
    cdef readonly Figure outline
    cdef readonly double x, y
    cdef readonly bint is_one_way
    cdef readonly object owner, carrier

    cpdef bint reaches(self, double left, double top, double right, double bottom) except -1

@cython.final
@cython.freelist(64)
cdef class Plane:
    cdef readonly Obstacle obstacle
    cdef double normal_x, normal_y, top_x, top_y, gap, time
    cdef bint is_corner

    cdef double gap_to(self, double left, double top, double right, double bottom) noexcept

@cython.locals(obstacle=Obstacle)
cpdef list reaching(list obstacles, double left, double top, double right, double bottom)
@cython.locals(x0=double, y0=double, x1=double, y1=double)
cdef list planes_of(Obstacle obstacle, Figure part, double margin)
@cython.locals(plane=Plane, best=Plane, touched=Py_ssize_t, enter=double, leave=double, gap=double)
cdef Plane first_touch(list planes, double left, double top, double right, double bottom, double dx, double dy)
@cython.locals(plane=Plane, best=Plane)
cdef Plane shallowest(list planes, double left, double top, double right, double bottom)
@cython.locals(plane=Plane, least=double)
cdef double way_out(list planes, double x, double y) except? -1
cdef double _closing(Plane plane, double dx, double dy) noexcept
