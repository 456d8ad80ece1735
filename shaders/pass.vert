// One quad, in the pixels of the surface that it is drawn on. pass.frag says what glc_pass holds.
uniform vec4 glc_pass[9];

out vec2 v_pixel;
out vec2 v_corner;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    v_corner = corner;
    v_pixel = glc_pass[0].xy + corner.x * glc_pass[1].xy + corner.y * glc_pass[1].zw - NUDGE;
    gl_Position = vec4((v_pixel - glc_pass[2].xy) * glc_pass[2].zw - 1.0, 0.0, 1.0);
}
