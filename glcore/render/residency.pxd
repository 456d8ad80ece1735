cimport cython

@cython.final
cdef class Residency:
    cdef readonly object atlas, bank_count
    cdef readonly bint has_hard_texels
    cdef bint _is_uploaded
    cdef object _device, _uploader, _table
    cdef readonly dict _slots, _places, _surfaces
    cdef readonly bytearray _regions
    cdef list _dead, _free_slots, _changed

    cpdef void upload(self)
