cimport cython

cdef tuple _BREAKS

@cython.final
cdef class Tally:
    cdef long long _draw_calls, _quads
    cdef object _breaks
    cdef tuple _previous

    @cython.locals(number=Py_ssize_t)
    cdef int add(self, Py_ssize_t quads, tuple state) except -1
    cdef int _start(self) except -1
