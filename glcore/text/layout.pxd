cimport cython

from glcore.base cimport arguments
from glcore.text cimport metrics as font_metrics
from glcore.text.metrics cimport Metrics

cdef Py_ssize_t MAX_TEXT_LENGTH, _NEWLINE
cdef double _UNLIMITED

@cython.final
cdef class Layout:
    cdef readonly int[::1] glyphs, line_ends
    cdef double[::1] pens, line_widths
    cdef readonly Py_ssize_t line_count
    cdef Py_ssize_t _count
    cdef double width

    @cython.locals(limit=double, start=Py_ssize_t)
    cpdef void set(self, Metrics metrics, string, double size, wrap)
    @cython.locals(glyph=int, code=Py_ssize_t, previous=Py_ssize_t, end=Py_ssize_t, following=Py_ssize_t)
    cdef Py_ssize_t _add_line(self, Metrics metrics, str text, Py_ssize_t start, double limit) except -1

@cython.locals(text=str, character=Py_UCS4)
cdef str _cleaned(string)
