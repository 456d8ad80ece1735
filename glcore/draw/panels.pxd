cimport cython

from glcore.base cimport arguments, arrays
from glcore.draw.draw_list cimport DrawList
from glcore.images.texture cimport Texture

cdef unsigned int SIZED, SPRITE, STRETCHED, TILED

@cython.locals(x=double, y=double, width=double, height=double, texels_x=int, texels_y=int, left=int, top=int, right=int, bottom=int)
cdef void add_nine_slice(DrawList drawing, Texture texture, box, border, double scale, unsigned int color, double alpha, blend)
@cython.locals(x=double, y=double, width=double, height=double, u=double, v=double)
cdef void add_tiled(DrawList drawing, Texture texture, box, offset, double scale, unsigned int color, double alpha, blend)
cdef list _borders(border, width, height)
cdef (int, int, double, double) _slice(int number, double length, int texels, int first, int last, double scale) except *
