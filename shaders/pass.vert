// One quad, in the pixels of the surface that it is drawn on. pass.frag says what glc_pass holds.
uniform vec4 glc_pass[9];

out vec2 v_pixel;
out vec2 v_corner;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    mat2 sides = mat2(glc_pass[1].xy, glc_pass[1].zw);
    vec2 exact = glc_pass[0].xy + sides * corner;
    // The corner goes on the driver's grid here, where the move can be made up for.
    v_pixel = GRID * floor(exact / GRID - 0.5);
    v_corner = corner + inverse(sides) * (v_pixel - exact);
    gl_Position = vec4((v_pixel - glc_pass[2].xy) * glc_pass[2].zw - 1.0, 0.0, 1.0);
}
