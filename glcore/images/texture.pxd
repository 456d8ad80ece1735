cimport cython

from glcore.base cimport arguments

@cython.final
cdef class Cutout:
    cdef readonly object view, own_source
    cdef object __weakref__
    cdef long long stamp
    cdef int width, height
    cdef readonly unsigned int slot

@cython.final
cdef class Sheet:
    cdef object _source, _filter, _cutouts
    cdef dict _recent

    cdef Cutout cut(self, rect)

cdef class Texture:
    cdef readonly Cutout cutout
    cdef readonly Sheet sheet
    cdef object __weakref__

    @cython.locals(region=Texture)
    cpdef region(self, x, y, width, height)
