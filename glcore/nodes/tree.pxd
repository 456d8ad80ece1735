cimport cython

from glcore.base cimport arguments
from glcore.geometry.affine cimport Matrix
from glcore.render.canvas cimport Canvas

cdef class TreeNode:
    # What every frame reads comes first, and is packed tight: a walk spends most of its time fetching nodes.
    cdef unsigned char _node_visible, _node_flattens, _node_paints, _node_places
    cdef readonly int _node_children
    cdef double _node_x, _node_y, _node_angle, _node_scale_x, _node_scale_y, _node_alpha, _node_depth
    cdef Py_ssize_t _node_index
    cdef TreeNode _node_parent
    cdef list _node_members, _node_stacking

    cdef int _node_draw(self, Canvas gfx, TreeNode pose, double alpha) except -1

cdef object _ITSELF
cdef list _NO_MEMBERS
cdef TreeNode _ORIGIN

cdef bint overrides(TreeNode node, base, attributes) except -1
cpdef list children(TreeNode node)
cpdef list lineage(TreeNode node)
cdef Matrix world_matrix(TreeNode node)
cdef void adopt(TreeNode parent, TreeNode child)
cdef void detach(TreeNode child)
@cython.locals(node=TreeNode, alpha=double)
cdef void draw(Canvas gfx, TreeNode root)
cdef void _draw_branch(Canvas gfx, TreeNode root, double alpha)
@cython.locals(node=TreeNode, group=TreeNode, members=list, branches=list, index=Py_ssize_t, end=Py_ssize_t)
cdef void _walk(Canvas gfx, TreeNode root, double alpha)
cdef inline TreeNode _pose(TreeNode node)
cdef TreeNode _asked_pose(node)
cdef inline double _opacity(TreeNode pose) except -1
cdef int _place(TreeNode pose, Matrix matrix) except -1
@cython.locals(child=TreeNode, layered=bint, may_change=bint)
cdef list _stacked(TreeNode node)
@cython.locals(child=TreeNode)
cdef void _close_gaps(TreeNode parent)
