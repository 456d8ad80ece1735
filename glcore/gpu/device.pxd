cimport cython

from glcore.gpu.context cimport Context
from glcore.gpu.programs cimport Programs

@cython.final
cdef class Device:
    cdef readonly Context context
    cdef readonly Programs programs
    cdef readonly object gl, driver
    cdef readonly bint closed
    cdef readonly long long frame, drawn_frame
    cdef public long long uploaded_bytes
    cdef object _give_back, _blend, __weakref__
    cdef dict _objects, _pinned

    cpdef int set_blend(self, str blend) except -1
