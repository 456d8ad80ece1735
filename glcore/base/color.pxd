cimport cython

cdef dict _parsed

cpdef tuple fractions(color)
@cython.locals(channels=tuple, alpha=cython.uint)
cpdef unsigned int packed(color) except? 1
cdef tuple _channels(color)
@cython.locals(level=long)
cdef inline unsigned int _byte(channel) except 256
@cython.locals(level=double)
cdef long _rounded(channel) except -1
