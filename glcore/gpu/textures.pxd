cimport cython

from glcore.gpu.device cimport Device

cdef Py_ssize_t _TEXEL_BYTES, TABLE_WIDTH

cdef class Target:
    cdef readonly object size, origin
    cdef readonly tuple placement
    cdef readonly object _framebuffer
    cdef Device _device
    cdef object _clip
    cdef bint _shows

    cpdef int draw_into(self) except -1
    cpdef bint clip(self, box) except -1
    cpdef int clear(self, tuple color) except -1
    cdef _target(self)

cdef class Surface(Target):
    cdef readonly bint mipmaps
    cdef object _texture
    cdef bint _mipmaps_stale, _smooth

    cpdef int sample_from(self, unit, bint smooth) except -1
    cpdef int draw_into(self) except -1
    cdef _target(self)

@cython.final
cdef class Table:
    cdef Device _device
    cdef object _unit, _texture
    cdef Py_ssize_t _capacity

    @cython.locals(count=Py_ssize_t)
    cpdef int write(self, data, Py_ssize_t first=*, last=*) except -1
    cdef int _write_rows(self, data, Py_ssize_t top, Py_ssize_t width, Py_ssize_t height) except -1
    cpdef int use(self) except -1
