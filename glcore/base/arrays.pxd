cimport cython

cdef type ndarray
cdef object _FLOAT

cpdef numbers(name, values)
@cython.locals(shape=tuple)
cpdef points(name, values)
cpdef float_bytes(array)
cpdef one_or_each(name, values, count, tuple shape)
cpdef void within(name, array, low, high, rule)
cpdef bint is_one_color(values) except -1
cpdef colors(values)
