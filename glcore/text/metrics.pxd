cimport cython
from libc cimport math

cdef Py_ssize_t KERNED
cdef double MAX_TEXELS, _NOTHING

@cython.final
cdef class Metrics:
    cdef readonly double ascent, line_height
    cdef readonly list characters
    cdef double[::1] advances, kerning
    cdef int[::1] glyphs
    cdef object _advance, _kern, _lock
    cdef bint _follows_zoom
    cdef double _fixed_texels

    cdef int add_glyph(self, Py_ssize_t code, str text) except -1
    cdef double add_kerning(self, Py_ssize_t first, Py_ssize_t second) except? -1
    cdef double shown_texels(self, double size, double zoom) noexcept
    cdef double stored_texels(self, double shown) noexcept
