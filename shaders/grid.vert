// A triangle that misses the centre of a one-pixel target by almost a GRID. A coarser driver rounds the gap away.
void main() {
    vec2 pixel = vec2(0.5 + 0.9 * GRID, -1.0) + 4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((pixel - 0.5) * 2.0, 0.0, 1.0);
}
