cimport cython

cdef double ROUNDING, ALPHA_LIMIT

@cython.locals(is_safe=bint)
cpdef double number(name, value) except? -1
cpdef double length(name, value) except? -1
cpdef double opacity(value) except? -1
cpdef whole_number(name, value)
cpdef (double, double) pair(name, value) except *
cpdef (double, double) factors(name, value) except *
cdef double _converted(name, value) except? -1
