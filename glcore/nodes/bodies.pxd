cimport cython
from libc cimport math

from glcore.geometry cimport figure, figures
from glcore.geometry.affine cimport Matrix
from glcore.geometry.figure cimport Figure
from glcore.nodes cimport sprite as sprites
from glcore.nodes cimport tree
from glcore.nodes.sprite cimport Sprite
from glcore.nodes.tree cimport TreeNode

cpdef Figure figure_of(body)
@cython.locals(sprite=Sprite, parent=TreeNode, matrix=Matrix, stretch=double, is_branch=bint)
cpdef list near(bodies, double left, double top, double right, double bottom)
@cython.locals(node=TreeNode)
cdef list _members(bodies)
cdef Figure _own_figure(Sprite sprite)
cdef double _reach(Figure outline) except? -1
