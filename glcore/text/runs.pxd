cimport cython

from glcore.text cimport metrics as font_metrics
from glcore.text.metrics cimport Metrics

cdef int TEXT, TAB, ICON

@cython.final
cdef class Shaping:
    cdef readonly Metrics metrics
    cdef readonly bint is_shaped
    cdef bint is_one_line
    cdef double ascent, line_height
    cdef Py_ssize_t room
    cdef int[::1] glyphs, firsts
    cdef double[::1] xs, rises, lefts, rights

    @cython.locals(glyph=int, character=Py_UCS4, index=Py_ssize_t, code=Py_ssize_t, previous=Py_ssize_t, pen=double)
    cdef bint look_up(self, str text) except -1
    @cython.locals(
        number=Py_ssize_t, index=Py_ssize_t, cluster=Py_ssize_t, advance=double, across=double, up=double,
        pen=double, cluster_pen=double,
    )
    cdef int take(self, list shaped, Py_ssize_t length, bint is_reversed) except -1
    @cython.locals(index=Py_ssize_t)
    cdef int _end_cluster(
        self, Py_ssize_t start, Py_ssize_t end, double left, double right, Py_ssize_t glyph_count
    ) except -1
    cdef int _make_room(self, Py_ssize_t glyph_count, Py_ssize_t length) except -1

@cython.final
cdef class Run:
    cdef Shaping shaping
    cdef int kind, level
    cdef Py_ssize_t offset, start, end, span

cdef _doubles(Py_ssize_t length)
cdef _integers(Py_ssize_t length)
