cimport cython

from glcore.draw.buffer cimport Buffer
from glcore.draw.matrix_stack cimport MatrixStack
from glcore.geometry.affine cimport Matrix
from glcore.images.texture cimport Texture

cdef unsigned int ADDITIVE, KIND, ROW_SHIFT, SIZED, SPRITE, STRETCHED
cdef object _NO_BLEND

@cython.final
cdef class DrawList:
    cdef readonly Buffer quads, table, coverage, path
    cdef public MatrixStack stack
    cdef readonly Matrix view
    cdef readonly object images, scope
    cdef public set kept
    cdef readonly list commands
    cdef readonly bint is_recording, has_borrowed
    cdef public bint is_closed
    cdef long long stamp
    cdef object _batch, _blend, _source
    cdef str _batch_blend
    cdef unsigned int _kinds, _blend_flag

    cdef inline unsigned int begin(self, unsigned int kind, blend, source) except 15  # no kind is 15
    @cython.locals(at=size_t)
    cdef inline int add_quad(
        self, unsigned int state, double x, double y, double angle, unsigned int slot, double scale_x,
        double scale_y, unsigned int color, double alpha, double extra_x, double extra_y,
    ) except -1
    cdef int add_sprite(
        self, Texture texture, double x, double y, double angle, double scale_x, double scale_y, bint is_sized,
        double anchor_x, double anchor_y, unsigned int color, double alpha, blend,
    ) except -1
    cpdef void repeat_quad(self, Py_ssize_t count, dict columns)
    cpdef void locate(self, Texture texture)
    cpdef void add(self, command)
    cdef int _choose_batch(self, blend, source) except -1
    cdef void _open_batch(self, str blend, source)
    cdef void _end_batch(self, Py_ssize_t end)
    cdef Py_ssize_t _add_matrix(self) except -1
    cdef void _check_open(self)
