// One instance a quad: a sprite or glyph (IMAGES), or a disc, box or line (SHAPES).

layout(location = 0) in vec2 in_xy;
layout(location = 1) in float in_angle;
layout(location = 2) in uint in_slot;
layout(location = 3) in uint in_state;
layout(location = 4) in float in_scale_x;
layout(location = 5) in vec4 in_color;
layout(location = 6) in float in_alpha;
layout(location = 7) in float in_scale_y;
layout(location = 8) in vec2 in_extra;

flat out vec4 v_tint;

// Drivers differ on who owns a pixel whose centre is exactly on an edge. Moving every quad this far up and
// left settles it the same way on all of them.
const float NUDGE = 1.0 / 128.0;

bool upright(mat2 axes) {
    float straight = abs(axes[0].x) + abs(axes[1].y);
    float crossed = abs(axes[0].y) + abs(axes[1].x);
    return min(straight, crossed) <= 1e-6 * max(straight, crossed);
}

// The nudge in the coordinates that `axes` maps to pixels.
vec2 nudge_within(mat2 axes) {
    return NUDGE * vec2(axes[1].y - axes[1].x, axes[0].x - axes[0].y) / determinant(axes);
}

vec2 image_corner(vec2 corner, Placement place) {
    Region image = region(in_slot);
    vec2 scale = vec2((in_state & STYLED) != 0u ? in_scale_x : 1.0);
    scale.y = (in_state & STRETCHED) != 0u ? in_scale_y : scale.y;
    bool glyph = (in_state & KIND) == GLYPH;
    scale.x /= glyph ? in_angle : 1.0;
    vec2 extent = (in_state & SIZED) != 0u ? scale : scale * image.size;
    mat2 turn = rotation(glyph ? 0.0 : in_angle);
    // The matrix comes last, so that sprites which abut share their corners exactly and leave no seam.
    vec2 pixel = place.axes * (in_xy + turn * ((corner - 0.5 - in_extra) * extent)) + place.shift;

    if (glyph) {
        vec2 origin = place.axes * in_xy + place.shift;
        vec2 pen = place.axes * in_extra;
        // Snapped apart, so that a moving label keeps its spacing. An oversampled glyph is sharp at any x.
        vec2 snapped = floor(pen + 0.5);
        snapped.x = in_angle > 1.0 && abs(place.axes[0].x) > abs(place.axes[0].y) ? pen.x : snapped.x;
        pixel = upright(place.axes) ? floor(origin + 0.5) + snapped : origin + pen;
        pixel += place.axes * ((image.origin + corner * image.size) * scale);
    }

    vec2 texel = extent / image.size;
    mat2 axes = place.axes * turn * mat2(texel.x, 0.0, 0.0, texel.y);
    float pixels_a_texel = max(sqrt(abs(determinant(axes))), 1.0);
    float sharpness = image.filtering == NEAREST ? HARD : image.filtering == LINEAR ? 1.0 : pixels_a_texel;
    // Blended samples undo the nudge. Hard ones keep it, which settles ties between texels too.
    v_point = corner * image.size - (image.filtering == NEAREST ? vec2(0.0) : nudge_within(axes));
    v_box = vec4(image.corner, image.size);
    v_look = vec4(image.page, sharpness, occlusion(in_state), float(glyph));
    return pixel;
}

#ifdef SHAPES
// Every shape is a rounded box in some frame.
vec2 shape_corner(vec2 corner, Placement place) {
    uint kind = in_state & KIND;
    vec2 centre = in_xy;
    vec2 half_size = vec2(in_scale_x);
    float radius = in_scale_x;
    float stroke = in_extra.x;
    vec2 along = vec2(1.0, 0.0);
    if (kind == BOX) {
        half_size = 0.5 * vec2(in_scale_x, in_scale_y);
        centre += half_size;
        half_size = abs(half_size);
        radius = min(in_angle, min(half_size.x, half_size.y));
    } else if (kind == LINE) {
        vec2 span = in_extra - in_xy;
        centre += 0.5 * span;
        half_size = 0.5 * vec2(length(span), in_scale_x);
        along = half_size.x > 0.0 ? normalize(span) : along;
        radius = stroke = 0.0;
    }
    mat2 turn = mat2(along, vec2(-along.y, along.x));
    mat2 axes = place.axes * turn;
    vec2 pixel_size = vec2(length(axes[1]), length(axes[0])) / abs(determinant(axes));
    vec2 outward = 2.0 * corner - 1.0;
    vec2 point = outward * (half_size + 0.51 * pixel_size);
    vec2 local = centre + turn * point;
    // A fill is a stroke that reaches the far side, which also fades shapes that are thinner than a pixel.
    float thickness = 2.0 * min(half_size.x, half_size.y);
    v_box = vec4(half_size - radius, radius, stroke > 0.0 && 2.0 * stroke < thickness ? stroke : thickness);
    if (kind == BOX && radius == 0.0 && stroke == 0.0 && upright(axes)) {
        // Hard edges: exact corners, and every pixel of the quad well inside the box.
        local = in_xy + corner * vec2(in_scale_x, in_scale_y);
        point = 0.999 * (local - centre);
        pixel_size *= 1e-6;
    } else {
        point -= nudge_within(axes);
        vec2 pixels_across = 2.0 * half_size / pixel_size;
        v_tint *= min(max(pixels_across.x, pixels_across.y), 1.0);
    }
    v_point = point;
    v_look = vec4(-1.0, pixel_size.x, occlusion(in_state), pixel_size.y);
    return place.axes * local + place.shift;
}
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    Placement place = placement(in_state);
    v_tint = (in_state & STYLED) != 0u ? premultiplied(in_color, in_alpha) : vec4(glc_view[2].x);
#if defined(SHAPES) && defined(IMAGES)
    vec2 pixel = (in_state & SHAPE) != 0u ? shape_corner(corner, place) : image_corner(corner, place);
#elif defined(SHAPES)
    vec2 pixel = shape_corner(corner, place);
#else
    vec2 pixel = image_corner(corner, place);
#endif
    // NaN fails the comparison, and the quad collapses off the screen.
    gl_Position = abs(pixel.x) + abs(pixel.y) < 1e30 ? clip_space(pixel - NUDGE) : vec4(2.0, 2.0, 2.0, 1.0);
}
