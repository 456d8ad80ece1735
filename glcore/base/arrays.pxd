cdef type ndarray
cdef object _FLOAT

cpdef numbers(name, values)
cpdef points(name, values)
cpdef bint is_one_color(values) except -1
