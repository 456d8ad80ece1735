cimport cython

@cython.final
cdef class Strike:
    cdef object font
    cdef double texels, outline, oversampling
    cdef int[::1] slots
    cdef list views

@cython.final
cdef class GlyphCache:
    cdef readonly Py_ssize_t used_bytes
    cdef Py_ssize_t _limit
    cdef dict _strikes
    cdef set _fonts

    cdef Strike strike(self, images, font, double texels, double outline)
    cdef void rasterise(self, images, Strike strike, Py_ssize_t glyph)
    cdef bint trim(self) except -1
