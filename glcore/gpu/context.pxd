cimport cython

from glcore.gpu.programs cimport Programs

cdef list _first_process

cpdef bint is_forked() except -1
cpdef int refuse_fork() except -1

@cython.final
cdef class Context:
    cdef readonly object gl, driver, functions, finish, draw_share, idle, _binding
    cdef readonly Programs programs
    cdef public object on_entry
    cdef public bint is_software
    cdef object _has_screen, _lock, _first_page, _loader, __weakref__
    cdef Py_ssize_t _depth
