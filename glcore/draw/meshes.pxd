cimport cython
from libc cimport math

from glcore.base cimport arrays
from glcore.draw.buffer cimport Buffer
from glcore.draw.columns cimport Columns
from glcore.draw.draw_list cimport DrawList

cdef unsigned int MESH, RIBBON, TEXTURED_MESH, _WHITE

cdef int add_strip(DrawList drawing, xy, color, uv, texture, double alpha, blend) except -1
cdef int add_triangles(DrawList drawing, xy, indices, color, uv, texture, double alpha, blend) except -1
@cython.locals(x=double, y=double, out_x=double, out_y=double, in_x=double, in_y=double, in_span=double, span=double, leaves=bint, row=Py_ssize_t, point=Py_ssize_t)
cdef int add_ribbon(DrawList drawing, points, width, color, double alpha, blend) except -1
cdef (unsigned int, unsigned int, Py_ssize_t) _add_vertices(DrawList drawing, Columns vertices, color, uv, texture, blend) except *
@cython.locals(at=size_t)
cdef inline int _set_vertex(
    Buffer table, Py_ssize_t row, double x, double y, double u, double v, unsigned int color, double width
) except -1
cdef int stand_on_lowest(DrawList drawing, Py_ssize_t first, points) except -1
