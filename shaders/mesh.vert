// Strips and triangles.

layout(location = 0) in vec2 in_xy;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_color;
layout(location = 3) in float in_alpha;
layout(location = 4) in uint in_slot;
layout(location = 5) in uint in_state;

out vec4 v_tint;

void main() {
    Placement place = placement(in_state);
    Region image = region(in_slot);
    bool textured = (in_state & SHAPE) == 0u;
    // As with quads, a tie between two hard texels goes to the second.
    v_point = textured ? in_uv * image.size + (image.filtering == LINEAR ? 0.0 : 1.0 / 512.0) : in_uv;
    v_box = vec4(image.corner, image.size);
    v_look = vec4(textured ? image.page : -1.0, image.filtering == LINEAR ? 1.0 : HARD, occlusion(in_state), 0.0);
    v_tint = premultiplied(in_color, in_alpha);
    gl_Position = clip_space(place.axes * in_xy + place.shift);
}
