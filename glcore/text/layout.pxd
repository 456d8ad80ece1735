cimport cython

from glcore.base cimport arguments
from glcore.text cimport line_breaking, runs, spans
from glcore.text cimport prose as proses
from glcore.text.metrics cimport Metrics
from glcore.text.prose cimport Prose
from glcore.text.runs cimport Run, Shaping
from glcore.text.spans cimport Part

cdef Py_ssize_t TAB_SPACES, _KEPT
cdef double _UNLIMITED
cdef Py_UCS4 _SOFT_HYPHEN

@cython.final
cdef class Piece:
    cdef Run run
    cdef Part part
    cdef readonly Py_ssize_t start, end
    cdef readonly double size, left, width, origin, step, baseline, line_width
    cdef bint is_line_reversed

@cython.final
cdef class Layout:
    cdef readonly list pieces
    cdef readonly str text
    cdef readonly Py_ssize_t piece_count, line_count
    cdef double width, height, _size, _pen
    cdef Py_ssize_t _run_number
    cdef Metrics _metrics
    cdef Prose _prose
    cdef Run _plain
    cdef list _runs, _parts, _plain_runs

    @cython.locals(limit=double, start=Py_ssize_t, end=Py_ssize_t, prose=Prose)
    cpdef Py_ssize_t set(self, Metrics metrics, string, double size, wrap) except -1
    @cython.locals(index=Py_ssize_t, number=Py_ssize_t)
    cpdef list carets(self, Metrics metrics, string, size)
    cdef Py_ssize_t index_after(self, Py_ssize_t count) except -1
    cdef inline bint _set_plain(self, str text) except -1
    cdef int _renew_plain(self) except -1
    @cython.locals(end=Py_ssize_t, following=Py_ssize_t, too_long=Py_ssize_t, is_reversed=bint)
    cdef inline Py_ssize_t _add_line(self, Py_ssize_t start, Py_ssize_t paragraph_end, double limit) except -1
    @cython.locals(run=Run, index=Py_ssize_t, number=Py_ssize_t)
    cdef Py_ssize_t _place(self, Py_ssize_t start, Py_ssize_t end, double limit) except -1
    @cython.locals(piece=Piece, first=Py_ssize_t)
    cdef inline Piece _add_piece(self, Run run, Part part, Py_ssize_t start, Py_ssize_t end, bint follows)
    cdef int _add_hyphen(self, Py_ssize_t end) except -1
    cdef Py_ssize_t _cut(self, Py_ssize_t start, Py_ssize_t overflow) except -1
    @cython.locals(piece=Piece, number=Py_ssize_t, deepest=int)
    cdef inline int _end_line(self, Py_ssize_t first, bint is_reversed) except -1
    @cython.locals(piece=Piece)
    cdef int _reorder(self, list line) except -1
    cdef Piece _piece(self, Py_ssize_t number)

cdef double _edge(Piece piece, Py_ssize_t index) except? -1
cdef bint _is_inside_ligature(Run run, Py_ssize_t index) except -1
