cimport cython

from glcore.base cimport arguments, arrays
from glcore.base cimport color as colors
from glcore.draw cimport bulk, meshes, panels, shapes
from glcore.draw.commands cimport Clear, Replay
from glcore.draw.draw_list cimport DrawList
from glcore.draw.fills cimport Filler
from glcore.draw.labels cimport Typesetter
from glcore.geometry.affine cimport Matrix
from glcore.geometry.pen cimport Pen
from glcore.images.texture cimport Texture

cdef unsigned int _WHITE
cdef object _ZERO

@cython.final
cdef class Canvas:
    cdef public DrawList drawing
    cdef readonly object attachments, _renderer
    cdef Filler _filler
    cdef Typesetter _typesetter
    cdef object __weakref__

cdef inline double _number(name, value) except? -1
cdef inline double _length(name, value) except? -1
cdef inline unsigned int _tint(color) except? 1
cdef inline unsigned long long _paint(DrawList drawing, color) except? 1
cdef inline double _opacity(value) except? -1
