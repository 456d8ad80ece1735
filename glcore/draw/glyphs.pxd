cimport cython
from libc cimport math

from glcore.draw.draw_list cimport DrawList
from glcore.text cimport metrics as font_metrics
from glcore.text.metrics cimport Metrics

cdef int NO_INK, _NEW_SIZES, _NEW_WHOLE_SIZES, _FRAMES_TO_REST
cdef double MAX_OUTLINE_TEXELS, _NEIGHBOUR, _FURTHEST_LOAN, _FURTHEST_OUTLINE

@cython.final
cdef class Strike:
    cdef Metrics metrics
    cdef double texels, outline, oversampling, _shown
    cdef int[::1] slots
    cdef dict views
    cdef Py_ssize_t used_bytes, last_frame, lent_frame, _still_frames, _judged_frame
    cdef Strike _rung
    cdef bint _has_had_its_chance

    cdef int use(self, Py_ssize_t frame, double shown) except -1
    cdef inline bint has(self, Py_ssize_t glyph) except -1

@cython.final
cdef class GlyphCache:
    cdef readonly Py_ssize_t used_bytes, frame
    cdef Py_ssize_t _bytes_before, _largest_frame
    cdef dict _strikes, _stocked, _sightings
    cdef bint _is_hurried
    cdef double _allowance
    cdef set _new_sizes

    cdef Strike strike(self, Metrics metrics, double texels, double outline)
    cdef Strike supply(self, DrawList drawing, Strike wanted, Py_ssize_t glyph, double shown, double outline)
    cdef int end_frame(self, bint is_read) except -1
    cdef int _rasterise(self, DrawList drawing, Strike strike, Py_ssize_t glyph) except -1
    @cython.locals(other=Strike)
    cdef bint _is_changing(self, Strike wanted, double shown) except -1
    cdef bint _is_redrawn(self, DrawList drawing) except -1
    cdef Py_ssize_t _frames_with(self, key) except -1
    cdef Strike _rung_for(self, Metrics metrics, double shown, double outline)
    @cython.locals(other=Strike, best=Strike)
    cdef Strike _lender(self, Strike strike, Py_ssize_t glyph, bint may_be_any)
    @cython.locals(strike=Strike)
    cdef int _evict(self, Py_ssize_t limit) except -1

cpdef Py_ssize_t _last_frame(Strike strike) except? -1
cdef double _on_ladder(double value, double steps_an_octave, double rounding) except? -1
cdef double _ratio(double first, double second) except? -1
cdef bint _is_outline_alike(Strike first, Strike second) except -1
