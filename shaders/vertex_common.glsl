// Shared by the quad and mesh vertex shaders: the matrix and region tables, and the way to clip space.

uniform highp sampler2D glc_matrices;
uniform highp usampler2D glc_regions;
// [0] and [1].xy: logical to device pixels. [1].zw: 2 / the surface's size.
// [2]: a picture's alpha, then the occlusion of ordinary and of additive draws.
uniform vec4 glc_view[3];

out vec2 v_point;
flat out vec4 v_box;
flat out vec4 v_look;

const uint NEAREST = 0u;
const uint LINEAR = 1u;
const float HARD = 4096.0;

struct Placement { mat2 axes; vec2 shift; };
struct Region { vec2 corner; vec2 size; vec2 origin; float page; uint filtering; };

ivec2 table_cell(uint index) {
    return ivec2(index % TABLE_WIDTH, index / TABLE_WIDTH);
}

vec2 halves(uint word) {
    return vec2(word & 0xffffu, word >> 16);
}

// Whole quarter turns are taken out first: they come out exact, and sin() is only accurate near zero.
mat2 rotation(float degrees_clockwise) {
    float quarters = floor(degrees_clockwise / 90.0 + 0.5);
    float rest = radians(degrees_clockwise - 90.0 * quarters);
    vec2 x_axis = rest == 0.0 ? vec2(1.0, 0.0) : vec2(cos(rest), sin(rest));
    int turns = int(quarters);
    x_axis = (turns & 1) != 0 ? vec2(-x_axis.y, x_axis.x) : x_axis;
    x_axis = (turns & 2) != 0 ? -x_axis : x_axis;
    return mat2(x_axis, vec2(-x_axis.y, x_axis.x));
}

// From a draw's own coordinates to device pixels.
Placement placement(uint state) {
    uint row = (state >> ROW_SHIFT) * 3u;
    vec4 base = texelFetch(glc_matrices, table_cell(row), 0);
    vec2 base_shift = texelFetch(glc_matrices, table_cell(row + 1u), 0).xy;
    vec4 pose = texelFetch(glc_matrices, table_cell(row + 2u), 0);
    mat2 view = mat2(glc_view[0].xy, glc_view[0].zw);
    mat2 axes = view * mat2(base.xy, base.zw);
    return Placement(axes * rotation(pose.z) * pose.w, axes * pose.xy + view * base_shift + glc_view[1].xy);
}

Region region(uint slot) {
    uvec4 row = texelFetch(glc_regions, table_cell(slot), 0);
    return Region(halves(row.x), halves(row.y), halves(row.z) - 32768.0, float(row.w & 0xffffu), row.w >> 16);
}

vec4 premultiplied(vec4 color, float alpha) {
    return vec4(color.rgb, 1.0) * (color.a * alpha * glc_view[2].x);
}

// Alpha 0 leaves the destination undimmed, so additive draws share the alpha batch.
float occlusion(uint state) {
    return (state & ADDITIVE) != 0u ? glc_view[2].z : glc_view[2].y;
}

// Surfaces hold their top row first, so that reading one needs no flip.
vec4 clip_space(vec2 pixel) {
    return vec4(pixel * glc_view[1].zw - 1.0, 0.0, 1.0);
}
