cimport cython
from libc cimport math

cdef Py_ssize_t KERNED
cdef int BLANK, NOT_PLAIN, SKIPPED
cdef double MAX_TEXELS, _NO_KERNING

@cython.final
cdef class Metrics:
    cdef readonly object font
    cdef readonly double ascent, line_height, pen_height, fixed_texels
    cdef readonly list sources
    cdef public bint needs_preparing
    cdef dict remembered, _numbers
    cdef Py_ssize_t remembered_cost
    cdef double[::1] advances, kerning
    cdef int[::1] glyphs
    cdef object _lock
    cdef bint _follows_zoom

    cpdef int number(self, source) except -1
    cdef int add_character(self, Py_ssize_t code, str text) except 0
    cdef double add_kerning(self, Py_ssize_t first, Py_ssize_t second) except? -1
    cdef double shown_texels(self, double size, double zoom) noexcept
    cdef double stored_texels(self, double shown) noexcept
