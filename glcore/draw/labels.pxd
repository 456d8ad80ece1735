cimport cython
from libc cimport math

from glcore.base cimport arguments
from glcore.base cimport color as colors
from glcore.draw cimport glyphs
from glcore.draw.draw_list cimport DrawList
from glcore.draw.glyphs cimport GlyphCache, Strike
from glcore.draw.merged_outlines cimport Glyph, MergedOutlines
from glcore.text cimport runs, spans
from glcore.text.layout cimport Layout, Piece
from glcore.text.metrics cimport Metrics
from glcore.text.spans cimport Part

cdef unsigned int GLYPH, _WHITE, _OPAQUE
cdef double _FROM_THE_START, _BY_SIZE
cdef Py_ssize_t _SUBMISSIONS_A_FRAME

@cython.final
cdef class Typesetter:
    cdef readonly GlyphCache cache
    cdef Layout _layout
    cdef MergedOutlines _merged
    cdef Metrics _metrics
    cdef Strike _recent
    cdef object _font, _default_font
    cdef Py_ssize_t _submissions, _shown_end
    cdef unsigned int _state
    cdef double _x, _y, _top, _alignment, _alpha, _zoom, _recent_shown
    cdef bint _follows_direction, _was_just_read

    @cython.locals(outline_color=cython.uint, outline_width=double, is_rich=bint, is_boxed=bint)
    cpdef int add(
        self, DrawList drawing, string, double x, double y, unsigned int color, double size, font, double anchor_x,
        double anchor_y, wrap, align, outline, reveal, double alpha, blend, bint has_icons,
    ) except -1
    cpdef void end_frame(self, bint is_read)
    @cython.locals(
        piece=Piece, number=Py_ssize_t, index=Py_ssize_t, glyph=Py_ssize_t, slot=int, tint=cython.uint, found=Glyph,
        source=Strike, is_level=bint, first=Py_ssize_t, end=Py_ssize_t, reach=double, pen_y=double, ink=cython.uint,
        is_missing=bint,
    )
    cdef int _add_glyphs(self, DrawList drawing, unsigned int color, double outline, list held) except -1
    @cython.locals(piece=Piece)
    cdef bint _is_opaque(self, unsigned int color, blend) except -1
    @cython.locals(glyph=Glyph)
    cdef int _add_merged(
        self, DrawList drawing, unsigned int color, unsigned int outline_color, double width, blend
    ) except -1
    @cython.locals(piece=Piece)
    cdef int _add_icons(self, DrawList drawing, blend) except -1
    cdef inline double _indent(self, Piece piece) except? -1
    cdef inline Metrics _metrics_of(self, font)
    cdef inline Strike _strike(self, DrawList drawing, Metrics metrics, double shown, double outline)

@cython.locals(part=Part)
cdef list _prepared(DrawList drawing, text, bint has_icons)
cdef Py_ssize_t _count(reveal) except -1
cdef double _to_two_figures(double width) except -1
cdef double _alignment(align) except? -2
@cython.locals(width=object)
cdef (unsigned int, double) _outline(outline) except *
