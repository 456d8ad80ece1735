// A triangle whose left edge is `gap` pixels to the right of the centre of a one-pixel target.
uniform float gap;

void main() {
    vec2 pixel = vec2(0.5 + gap, -1.0) + 4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((pixel - 0.5) * 2.0, 0.0, 1.0);
}
