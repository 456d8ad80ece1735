cimport cython

cdef type ndarray
cdef object _FLOAT

cpdef numbers(name, values)
@cython.locals(shape=tuple)
cpdef points(name, values)
cpdef float_bytes(array)
cpdef bint is_one_color(values) except -1
