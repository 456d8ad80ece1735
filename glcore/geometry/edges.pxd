cimport cython

cdef double _STEPS_A_PIXEL, _PARALLEL

@cython.final
cdef class Edges:
    cdef bint _is_even_odd
    cdef double width, height, since, until
    cdef Py_ssize_t crossed, border_count, _count, _started
    cdef double[::1] tops, _bottoms, starts, slopes, _places
    cdef int[::1] borders, _windings, _by_top, _across

    cdef void begin(self, Py_ssize_t most, double width, double height, bint is_even_odd)
    cdef void add(self, double x0, double y0, double x1, double y1)
    cdef void finish(self)
    @cython.locals(winding=int, previous=Py_ssize_t, edge=Py_ssize_t)
    cdef int sweep_to(self, double y) except -1
    @cython.locals(kept=Py_ssize_t, edge=Py_ssize_t)
    cdef int _gather_crossed(self, double y) except -1
    cdef int _keep(self, double x0, double y0, double x1, double y1, int winding) except -1

@cython.locals(steps=cython.longlong)
cdef inline double _rounded(double y) except? -1
@cython.locals(rank=Py_ssize_t, place=Py_ssize_t)
cdef void _sort(int[::1] order, Py_ssize_t count, double[::1] keys)
