cimport cython

from glcore.base cimport arguments, arrays
from glcore.draw cimport shapes
from glcore.draw.columns cimport Columns
from glcore.draw.draw_list cimport DrawList
from glcore.images.texture cimport Texture

cdef unsigned int SIZED, SPRITE, STRETCHED

cdef void add_circles(DrawList drawing, xy, radius, double stroke, color, alpha, blend)
@cython.locals(tint=cython.uint)
cdef void add_sprites(DrawList drawing, textures, index, xy, angle, scale, size, anchor, color, alpha, blend, flash, data)
@cython.locals(zoom=object, shift=object)
cdef void _snap(DrawList drawing, Columns columns, scale_x, scale_y)
cdef (unsigned int, double, double) _extent(Columns columns, scale, size) except *
@cython.locals(texture=Texture)
cdef list _stretches(DrawList drawing, Columns columns, textures, index)
