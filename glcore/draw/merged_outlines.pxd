cimport cython

from glcore.draw.draw_list cimport DrawList

@cython.final
cdef class Glyph:
    cdef object view
    cdef unsigned int slot, tint
    cdef double texel, oversampling, x, y

@cython.final
cdef class _Grid:
    cdef Glyph first
    cdef double left, top, width, height, from_x, from_y
    cdef list outlines, stamps

    cdef bint fits(self, Glyph glyph) except -1
    cdef int take(self, Glyph glyph) except -1

@cython.final
cdef class MergedOutlines:
    cdef dict _now, _last, _earlier

    @cython.locals(glyph=Glyph, grid=_Grid)
    cdef list merge(self, DrawList drawing, list outlines, list bodies, double opacity, double zoom)
    cdef int end_frame(self) except -1
    cdef list _tiles(self, list stamps, Py_ssize_t outline_count, int level)

@cython.locals(grid=_Grid)
cdef _Grid _grid_for(Glyph glyph, list grids)
cdef double _snapped(double length, double zoom) except? -1
