// What the vertex shader looks up: matrices, vertices and regions.

uniform highp usampler2D glc_table;
uniform highp usampler2D glc_regions;
// [0] and [1].xy: logical to device pixels. [1].zw: a picture's occlusion of ordinary and of additive draws.
// [2]: the surface's first pixel, and 2 / its size. [3].x: a picture's alpha.
uniform vec4 glc_view[4];

const uint NEAREST = 0u;
const uint LINEAR = 1u;

struct Placement { mat2 axes; vec2 shift; };
struct Vertex { vec2 xy; vec2 uv; vec4 color; float width; };
struct Region { vec2 corner; vec2 size; vec2 origin; float page; uint filtering; };

ivec2 table_cell(uint index) {
    return ivec2(index % TABLE_WIDTH, index / TABLE_WIDTH);
}

uvec4 half_row(uint row, uint which) {
    return texelFetch(glc_table, table_cell(2u * row + which), 0);
}

vec2 halves(uint word) {
    return vec2(word & 0xffffu, word >> 16);
}

// From a draw's own coordinates to device pixels.
Placement placement(uint row) {
    vec4 axes = uintBitsToFloat(half_row(row, 0u));
    vec2 shift = uintBitsToFloat(half_row(row, 1u).xy);
    mat2 view = mat2(glc_view[0].xy, glc_view[0].zw);
    return Placement(view * mat2(axes.xy, axes.zw), view * shift + glc_view[1].xy);
}

Vertex vertex(uint row) {
    vec4 first = uintBitsToFloat(half_row(row, 0u));
    uvec4 second = half_row(row, 1u);
    vec4 color = vec4(uvec4(second.x) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    return Vertex(first.xy, first.zw, color, uintBitsToFloat(second.y));
}

Region region(uint slot) {
    uvec4 row = texelFetch(glc_regions, table_cell(slot), 0);
    return Region(halves(row.x), halves(row.y), halves(row.z) - float(ORIGIN_BIAS), float(row.w & 0xffffu), row.w >> 16);
}
