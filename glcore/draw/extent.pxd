cimport cython
from libc cimport math

from glcore.geometry.affine cimport Matrix

cdef unsigned int BOX, DISC, ELLIPSE, FILL, GLYPH, KIND, LINE, RIBBON, ROW_SHIFT, SIZED, SPRITE, STRETCHED, TILED
cdef Py_ssize_t ORIGIN_BIAS, QUAD_WORDS
cdef double _MARGIN, _FAR

@cython.final
cdef class Extent:
    cdef double _left, _top, _right, _bottom
    cdef Matrix _place
    cdef const float[::1] _floats, _table
    cdef const unsigned int[::1] _words
    cdef const unsigned short[::1] _regions

    cpdef int add_box(self, double left, double top, double right, double bottom) except -1
    @cython.locals(row=Py_ssize_t)
    cpdef void add_records(self, records, table, regions, Matrix view)
    @cython.locals(x=double, y=double, angle=double, across=double, down=double, extra_x=double, extra_y=double, slot=Py_ssize_t)
    cdef int _add_record(self, Py_ssize_t at, unsigned int state) except -1
    @cython.locals(at=Py_ssize_t)
    cdef int _add_vertex(self, double row) except -1
    cdef int _add_around(self, double x, double y, double half_width, double half_height) except -1
