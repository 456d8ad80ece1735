from glcore.base cimport arguments
from glcore.base cimport color as colors
from glcore.geometry cimport figure
from glcore.images.texture cimport Texture
from glcore.nodes cimport tree
from glcore.nodes.node cimport Node
from glcore.nodes.tree cimport TreeNode
from glcore.render.canvas cimport Canvas

cdef class Sprite(Node):
    cdef Texture _node_texture
    cdef object _node_blend, _node_size
    cdef double _node_size_x, _node_size_y, _node_anchor_x, _node_anchor_y
    cdef unsigned int _node_packed_color
    cdef bint _node_shapes
    cdef object _node_color, _node_anchor
    cdef double _node_reach
    cdef readonly object _node_hitbox

    cdef int _node_draw(self, Canvas gfx, TreeNode pose, double alpha) except -1

cdef (double, double, double, double) own_box(Sprite sprite) except *
