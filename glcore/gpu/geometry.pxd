cimport cython

from glcore.gpu.device cimport Device
from glcore.gpu.programs cimport Program

cdef Py_ssize_t SHARE

@cython.final
cdef class Geometry:
    cdef Device _device
    cdef list _layouts, _buffers, _rooms
    cdef long long _filled_in
    cdef object _programs, __weakref__

    cpdef int fill(self, records) except -1
    cdef int draw(self, Program program, Py_ssize_t first, Py_ssize_t end) except -1
    cdef tuple _later_shares(self, Py_ssize_t count)
    @cython.locals(size=Py_ssize_t, room=Py_ssize_t)
    cdef int _write(self, Py_ssize_t number, data, Py_ssize_t spare_bytes) except -1
