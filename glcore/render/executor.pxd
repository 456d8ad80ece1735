cimport cython

from glcore.draw.commands cimport Batch, Clear, Replay
from glcore.draw.draw_list cimport DrawList
from glcore.geometry.affine cimport Matrix
from glcore.gpu.device cimport Device
from glcore.gpu.geometry cimport Geometry
from glcore.gpu.programs cimport Program
from glcore.gpu.textures cimport Surface, Table, Target
from glcore.render.residency cimport Residency
from glcore.render.stats cimport Tally

cdef object _pack_view, _pack_texel
cdef Inherited _DIRECT

@cython.final
cdef class Inherited:
    cdef double alpha
    cdef object blend, picture

@cython.final
cdef class Executor:
    cdef public Surface surface
    cdef public Target stand_in
    cdef readonly Tally tally
    cdef readonly object compositor
    cdef Device _device
    cdef Residency _residency
    cdef Table _table, _coverage
    cdef Target _bound
    cdef object _tables, _coverages, _streams, __weakref__
    cdef dict _column_streams
    cdef list _lent
    cdef dict _runs_on

    @cython.locals(number=Py_ssize_t, batch=Batch)
    cpdef int run(self, DrawList drawing) except -1
    cpdef Target target_of(self, scope)
    cdef bint _enter(self, Target target, scope) except -1
    cdef int _carry_out(
        self, DrawList frame, stored, Py_ssize_t number, scope, Inherited around, outer
    ) except -1
    @cython.locals(view=Matrix)
    cdef void _replay(self, DrawList frame, Replay replay, scope, Inherited around)
    @cython.locals(number=Py_ssize_t, end=Py_ssize_t, is_rotated=bint)
    cdef int _play(
        self, DrawList frame, stored, Py_ssize_t first, Py_ssize_t stop, outer, Inherited inherited, turned
    ) except -1
    @cython.locals(view=Matrix, additive=bint, hard_texels=bint, mipmaps=object, banks=object, needs=tuple)
    cdef void _draw(
        self, Batch batch, Geometry geometry, Py_ssize_t count, quads, scope, Inherited inherited, Target target
    )
    cdef list _runs(self, kinds, Py_ssize_t count, quads, Target target)
    cpdef int _apply(self, effect, Program program) except -1
    cdef int _return_loans(self) except -1
    @cython.locals(geometry=Geometry)
    cdef Geometry _stream(self, Batch batch, quads)
