cimport cython
from libc cimport math

from glcore.base cimport arguments
from glcore.base cimport color as colors
from glcore.draw.draw_list cimport DrawList
from glcore.draw.glyphs cimport GlyphCache, Strike
from glcore.text.layout cimport Layout
from glcore.text.metrics cimport Metrics

cdef unsigned int GLYPH

@cython.final
cdef class Typesetter:
    cdef readonly GlyphCache cache
    cdef Layout _layout
    cdef Metrics _metrics
    cdef Strike _recent
    cdef object _font, _default_font

    @cython.locals(outline_color=cython.uint, outline_width=double, box=double)
    cpdef void add(
        self, DrawList drawing, string, double x, double y, unsigned int color, double size, font, double anchor_x,
        double anchor_y, wrap, align, outline, double alpha, blend,
    )
    @cython.locals(first=Py_ssize_t, end=Py_ssize_t, glyph=Py_ssize_t)
    cdef void _add_glyphs(
        self, DrawList drawing, Strike strike, unsigned int state, double x, double y, double baseline,
        double leading, double alignment, double size, double texel, unsigned int color, double alpha,
    )
    cdef int _choose_font(self, font) except -1
    cdef Strike _strike(self, DrawList drawing, double texels)

cdef double _alignment(align) except -1
@cython.locals(width=object)
cdef (unsigned int, double) _outline(outline, double size) except *
