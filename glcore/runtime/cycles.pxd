cimport cython

cdef frozenset _HOLD_NOTHING
cdef tuple _LASTING, _CONTAINERS
cdef int _PLAIN_DEPTH, _PLAIN_LENGTH

@cython.locals(found=dict, outside=set, new=list)
cdef dict _explore(roots, in_use)
@cython.locals(parts=list)
cdef bint _leads_nowhere(item, int depth) except -1
cdef list _held_by(list objects)
cdef bint _is_paused_script(item) except -1
cdef _empty(item, dict found, list slots)
