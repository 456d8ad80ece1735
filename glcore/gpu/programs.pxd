cimport cython

@cython.final
cdef class Program:
    cdef readonly object gl
    cdef readonly dict arrays, uniforms
    cdef dict _values
    cdef object __weakref__

    cpdef int set(self, str name, bytes value) except -1

@cython.final
cdef class Programs:
    cdef object _gl, _api, _grid
    cdef bint _takes_es_too
    cdef readonly dict _programs

    cpdef Program get(self, variant)
