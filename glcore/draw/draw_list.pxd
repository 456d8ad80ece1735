cimport cython

from glcore.draw.buffer cimport Buffer
from glcore.draw.commands cimport Batch
from glcore.draw.matrix_stack cimport MatrixStack
from glcore.geometry.affine cimport Matrix
from glcore.images.texture cimport Texture

cdef unsigned int ADDITIVE, FLASHES, GRADIENTS, KIND, ROW_SHIFT, SIZED, SPRITE, STRETCHED, _WHITE
cdef Py_ssize_t QUAD_WORDS
cdef object _NO_BLEND, _ALPHA, _ADD

@cython.final
cdef class DrawList:
    cdef readonly Buffer quads, table, coverage, path
    cdef public MatrixStack stack
    cdef readonly Matrix view
    cdef readonly object images, scope, sorter
    cdef public Py_ssize_t holds
    cdef Buffer _own_quads
    cdef list _own_commands
    cdef public set kept
    cdef readonly list commands
    cdef readonly bint is_recording, has_borrowed
    cdef public bint is_closed
    cdef long long stamp
    cdef Batch _batch
    cdef object _blend, _source, _gradient
    cdef unsigned long long _gradient_row
    cdef object _batch_blend
    cdef unsigned int _kinds, _features, _blend_flag

    cpdef inline unsigned int begin(self, unsigned int kind, blend, source) except 15  # no kind is 15
    cpdef Py_ssize_t matrix_row(self) except -1
    @cython.locals(at=size_t)
    cpdef inline int add_quad(
        self, unsigned int state, double x, double y, double angle, unsigned int slot, double scale_x,
        double scale_y, unsigned long long color, double alpha, double extra_x, double extra_y,
    ) except -1
    @cython.locals(width=double, height=double)
    cpdef int add_sprite(
        self, Texture texture, double x, double y, double angle, double scale_x, double scale_y, bint is_sized,
        double anchor_x, double anchor_y, unsigned int color, double alpha, blend,
    ) except -1
    cdef int mark_sprite(self, double flash, double data) except -1
    cdef unsigned long long add_gradient(self, bytes rows) except 0
    cpdef int keep_together(self, Py_ssize_t first, double x, double y) except -1
    cpdef void set_scope(self, scope)
    cdef void _hold_place(self)
    cpdef void repeat_quad(self, Py_ssize_t count, dict columns)
    cpdef unsigned int slot_of(self, Texture texture) except 0
    cpdef void locate(self, Texture texture)
    cpdef void add(self, command)
    cdef int _choose_batch(self, blend, source) except -1
    @cython.locals(last=Batch)
    cdef void _open_batch(self, str blend, source)
    cdef void _end_batch(self, Py_ssize_t end)
    cdef Py_ssize_t _add_matrix(self) except -1
    cdef void _check_open(self)
