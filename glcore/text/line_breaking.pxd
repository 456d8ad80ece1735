cimport cython

cdef Py_UCS4 _THAI, _AFTER_THAI
cdef str _SPACES, _CLOSERS, _ENDINGS

@cython.locals(following=Py_ssize_t, last=Py_ssize_t)
cdef (Py_ssize_t, Py_ssize_t) break_line(str text, Py_ssize_t start, Py_ssize_t overflow, Py_ssize_t end) except *
@cython.locals(before=Py_UCS4, after=Py_UCS4)
cpdef bint may_break(str text, Py_ssize_t index) except -1
cdef bint _is_in_word(Py_UCS4 character) noexcept
