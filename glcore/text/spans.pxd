cimport cython

from glcore.base cimport arguments
from glcore.base cimport color as colors
from glcore.images.texture cimport Texture
from glcore.text.metrics cimport Metrics

cdef Py_ssize_t MAX_TEXT_LENGTH, MAX_DEPTH
cdef long long INHERITED

@cython.final
cdef class Part:
    cdef str text
    cdef Texture icon
    cdef long long color
    cdef Metrics metrics
    cdef double size

cdef class Span:
    cdef list _parts
    cdef tuple _made_from

cdef Part UNSTYLED

cdef Metrics metrics_of(font)
cdef list parts_of(text)
@cython.locals(part=Part, length=Py_ssize_t)
cdef str joined(list parts)
@cython.locals(span=Span)
cdef int _flatten(item, Part outer, list parts, Py_ssize_t depth) except -1
cdef Part _within(Part part, Part outer)
