cimport cython
from libc cimport math

from glcore.collide cimport overlap
from glcore.geometry.figure cimport Figure
from glcore.tiles.marks cimport Marks

cdef int FULL, SHAPED
cdef double HAIR

@cython.locals(column=Py_ssize_t, row=Py_ssize_t, step_x=Py_ssize_t, step_y=Py_ssize_t)
cpdef double cast(Marks marks, double x, double y, double end_x, double end_y) except? -2
@cython.locals(outline=Figure)
cdef double _entry(
    Marks marks, Py_ssize_t column, Py_ssize_t row, double x, double y, double dx, double dy, double start, double end
) except? -2
