from glcore.draw.draw_list cimport DrawList

cdef unsigned int BOX, DISC, ELLIPSE, LINE

cdef int add_rect(
    DrawList drawing, double x, double y, double width, double height, double radius, double stroke,
    unsigned long long color, double alpha, blend,
) except -1
cdef int add_circle(
    DrawList drawing, double x, double y, double radius, double stroke, unsigned long long color, double alpha, blend
) except -1
cdef int add_line(
    DrawList drawing, double x1, double y1, double x2, double y2, double stroke, unsigned long long color, double alpha, blend
) except -1
cdef int add_ellipse(
    DrawList drawing, double x, double y, double radius_x, double radius_y, double stroke,
    unsigned long long color, double alpha, blend,
) except -1
