cimport cython

from glcore.text cimport runs, spans
from glcore.text.metrics cimport Metrics
from glcore.text.runs cimport Run, Shaping
from glcore.text.spans cimport Part

cdef Py_ssize_t _REMEMBERED, _COST_OF_A_RUN, _COST_OF_A_FONT, _CONTEXT, _SHORT
cdef Py_UCS4 _JOINING

@cython.final
cdef class Prose:
    cdef str text
    cdef list runs, _boundaries, _levels, _span_ends
    cdef set reversed_paragraphs

    @cython.locals(part=Part, start=Py_ssize_t, end=Py_ssize_t, number=Py_ssize_t)
    cdef int _add_parts(self, Metrics metrics, list parts) except -1
    cdef list boundaries(self)
    cdef int _find_levels(self) except -1
    cdef int _level(self, Py_ssize_t index) except -1
    @cython.locals(stop=Py_ssize_t, shaping=Shaping)
    cdef int _add_stretch(self, Metrics metrics, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(index=Py_ssize_t, shaping=Shaping, spelled=list)
    cdef void _add_words(self, Metrics metrics, Py_ssize_t start, Py_ssize_t end)
    cdef int _add_item(self, Metrics metrics, tuple kind, Py_ssize_t start, Py_ssize_t end, str spelled) except -1
    @cython.locals(last=Run, span=Py_ssize_t, stop=Py_ssize_t)
    cdef int _add(self, int kind, Shaping shaping, Py_ssize_t start, Py_ssize_t end) except -1

@cython.locals(part=Part, previous=Part, prose=Prose, cost=Py_ssize_t, key=list)
cdef Prose prose_of(Metrics metrics, list parts)
@cython.locals(shaping=Shaping)
cdef Shaping _shaped(Metrics metrics, tuple kind, str text, Py_ssize_t start, Py_ssize_t length, int is_reversed)
cdef int _remember(Metrics metrics, key, value, Py_ssize_t cost) except -1
cdef bint _is_shaped_with(Part part, Part following, Metrics metrics) except -1
cdef tuple _kind(font, found, letter, int level, tuple previous)
