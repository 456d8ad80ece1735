cimport cython

cdef Py_ssize_t _KEPT_BYTES

@cython.final
cdef class Buffer:
    cdef readonly Py_ssize_t count
    cdef float[::1] floats
    cdef unsigned int[::1] words
    cdef unsigned char[::1] octets
    cdef Py_ssize_t capacity, _record_bytes
    cdef bytearray _memory
    cdef object _layout, _view
    cdef dict _fields

    cdef Py_ssize_t reserve(self, Py_ssize_t count) except -1
    cdef void grow(self, Py_ssize_t count)
    cpdef void repeat_last(self, Py_ssize_t count, dict columns)
    cdef int write_columns(self, Py_ssize_t first, dict columns) except -1
    cpdef int extend(self, records) except -1
    cpdef part(self, Py_ssize_t first, Py_ssize_t count)
    cpdef int cut_to(self, Py_ssize_t count) except -1
