cimport cython

cdef Py_UCS4 _THAI, _AFTER_THAI, _HEBREW
cdef str _SPACES, _CLOSERS, _ENDINGS, _BEGINNINGS, _WITHIN_WORDS

@cython.locals(following=Py_ssize_t, last=Py_ssize_t)
cdef (Py_ssize_t, Py_ssize_t) break_line(str text, Py_ssize_t start, Py_ssize_t overflow, Py_ssize_t end) except *
cdef Py_ssize_t next_line(str text, Py_ssize_t index, Py_ssize_t end) except -1
@cython.locals(word_end=Py_ssize_t, before=Py_UCS4, after=Py_UCS4)
cpdef bint may_break(str text, Py_ssize_t index) except -1
cdef bint _is_in_word(Py_UCS4 character) noexcept
