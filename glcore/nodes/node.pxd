from glcore.base cimport arguments
from glcore.nodes cimport tree
from glcore.nodes.tree cimport TreeNode
from glcore.render.canvas cimport Canvas

cdef class Node(TreeNode):
    cdef object _node_router, _node_flatten, __weakref__
    cdef dict __dict__
