from glcore.base cimport arguments
from glcore.geometry cimport figure
from glcore.geometry.figure cimport Figure

cdef type Circle, Polygon, Rect, Segment

cpdef (double, double, double, double) bounds_of(shape) except *
cpdef Figure figure_of(shape)
cdef double _number(name, value) except? -1
cdef double _size(shape, value) except? -1
