// One instance a record. Each function places one corner of a kind of record, and returns its device pixel.
//
// A driver moves each corner to a GRID of its own, and drivers differ on who owns a pixel whose centre is exactly
// on an edge. So corners are moved here instead, and v_point is moved with them, which keeps the picture in place.

layout(location = 0) in vec2 in_xy;
layout(location = 1) in float in_angle;
layout(location = 2) in uint in_slot;
layout(location = 3) in uint in_state;
layout(location = 4) in float in_scale_x;
layout(location = 5) in float in_scale_y;
layout(location = 6) in vec4 in_color;
layout(location = 7) in float in_alpha;
layout(location = 8) in vec2 in_extra;
layout(location = 9) in float in_flash;
layout(location = 10) in float in_data;

// paint.frag says what these hold.
out vec2 v_point;
flat out vec4 v_box;
flat out vec4 v_look;
GLC_TINT out vec4 v_tint;
#if GLC_EXTRAS
flat out vec4 v_extra;
#endif
#if GLC_GRADIENTS
out vec2 v_ramp;
#endif

// Sprites and rectangles lie this far up and to the left, so that an edge at a half pixel takes that pixel in.
const float NUDGE = 1.0 / 128.0;
// A sample that falls between two hard texels takes the second, whatever the rounding.
const float TIE_BREAK = 1.0 / 1024.0;

// The comparison folds away where a program has only some kinds.
#define IS(name, wanted) (wanted != 0 && (GLC_ONE_KIND != 0 || (in_state & KIND) == name))

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb, 1.0) * color.a;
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

bool upright(mat2 axes) {
    float straight = abs(axes[0].x) + abs(axes[1].y);
    float crossed = abs(axes[0].y) + abs(axes[1].x);
    return min(straight, crossed) <= 1e-6 * max(straight, crossed);
}

// An offset in pixels, in the coordinates that `axes` maps to pixels.
vec2 within(mat2 axes, vec2 offset) {
    return vec2(axes[1].y * offset.x - axes[1].x * offset.y, axes[0].x * offset.y - axes[0].y * offset.x) / determinant(axes);
}

// NaN fails the comparison, and the quad collapses.
vec2 finite(vec2 pixel) {
    return abs(pixel.x) + abs(pixel.y) < 1e30 ? pixel : vec2(-1.0);
}

vec2 on_grid(vec2 pixel) {
    return GRID * floor(pixel / GRID + 0.5);
}

// An upright edge goes to a border between pixels, where no driver can doubt which of them it covers.
// They are the ones that it would cover if it were nudged, and rounded to 1/256 of a pixel.
vec2 on_border(vec2 pixel) {
    return floor(pixel + (0.5 - NUDGE - 0.5 / 256.0));
}

// Places a corner that belongs at `exact`. `axes` maps the image's texels to pixels.
vec2 image_corner(vec2 exact, vec2 corner, Region image, mat2 axes, bool glyph) {
    bool is_upright = upright(axes);
    vec2 pixel = is_upright ? on_border(exact) : on_grid(exact - NUDGE);
    v_point = corner * image.size;
    // Blended samples undo the nudge. Hard ones keep it, and an upright image could then tie along whole rows.
    if (GLC_HARD_TEXELS != 0 && image.filtering == NEAREST) {
        // Where a texel is a whole number of pixels, keeping clear of their centres makes all texels one size.
        vec2 texel = axes[0] + axes[1];
        bool is_pixel_art = is_upright && distance(texel, round(texel)) < 1e-4;
        exact = (is_pixel_art ? 2.0 * NUDGE * floor(exact / (2.0 * NUDGE) + 0.375) : exact) - NUDGE;
        v_point += is_upright && !is_pixel_art ? TIE_BREAK : 0.0;
    }
    v_point += within(axes, pixel - exact);
    float pixels_a_texel = clamp(sqrt(abs(determinant(axes))), 1.0, 0.5 * glc_hard);
    float sharpness = image.filtering == NEAREST ? glc_hard : image.filtering == LINEAR ? 1.0 : pixels_a_texel;
    v_box = vec4(image.corner, image.size);
    v_look.xyw = vec3(image.page, sharpness, float(glyph));
    return finite(pixel);
}

vec2 sprite_corner(vec2 corner, Placement place, Region image) {
    vec2 scale = vec2(in_scale_x, (in_state & STRETCHED) != 0u ? in_scale_y : in_scale_x);
    vec2 extent = (in_state & SIZED) != 0u ? scale : scale * image.size;
    mat2 turn = rotation(in_angle);
    vec2 texel = extent / image.size;
    mat2 axes = place.axes * turn * mat2(texel.x, 0.0, 0.0, texel.y);
    // The matrix comes last, so that sprites which abut share their corners exactly and leave no seam.
    vec2 exact = place.axes * (in_xy + turn * ((corner - 0.5 - in_extra) * extent)) + place.shift;
    return image_corner(exact, corner, image, axes, false);
}

vec2 tiled_corner(vec2 corner, Placement place, Region image) {
    vec2 local = corner * vec2(in_scale_x, in_scale_y);
    vec2 exact = place.axes * (in_xy + local) + place.shift;
    vec2 pixel = image_corner(exact, (in_extra + local / in_angle) / image.size, image, place.axes * in_angle, false);
    v_look.w = -1.0;
    return pixel;
}

vec2 glyph_corner(vec2 corner, Placement place, Region image) {
    vec2 texel = vec2(in_scale_x / in_angle, in_scale_x);
    vec2 origin = place.axes * in_xy + place.shift;
    vec2 pen = place.axes * in_extra;
    // Snapped apart, so that a moving label keeps its spacing. An oversampled glyph is sharp at any x.
    vec2 snapped = floor(pen + 0.5);
    snapped.x = in_angle > 1.0 && abs(place.axes[0].x) > abs(place.axes[0].y) ? pen.x : snapped.x;
    snapped = in_scale_y > 0.0 ? pen : snapped;
    vec2 pixel = upright(place.axes) ? floor(origin + 0.5) + snapped : origin + pen;
    pixel += place.axes * ((image.origin + corner * image.size) * texel);
    return image_corner(pixel, corner, image, place.axes * mat2(texel.x, 0.0, 0.0, texel.y), true);
}

// Every shape is an ellipse or a rounded box, in some frame.
vec2 shape_corner(vec2 corner, Placement place) {
    vec2 centre = in_xy;
    vec2 half_size = vec2(in_scale_x);
    float radius = in_scale_x;
    float stroke = in_extra.x;
    vec2 along = vec2(1.0, 0.0);
    if (IS(BOX, GLC_BOX)) {
        half_size = 0.5 * vec2(in_scale_x, in_scale_y);
        centre += half_size;
        half_size = abs(half_size);
        radius = min(in_angle, min(half_size.x, half_size.y));
    } else if (IS(ELLIPSE, GLC_ELLIPSE)) {
        half_size.y = in_scale_y;
        radius = 0.0;
    } else if (IS(LINE, GLC_LINE)) {
        vec2 span = in_extra - in_xy;
        centre += 0.5 * span;
        half_size = 0.5 * vec2(length(span), in_scale_x);
        along = half_size.x > 0.0 ? normalize(span) : along;
        radius = stroke = 0.0;
    }
    mat2 turn = mat2(along, vec2(-along.y, along.x));
    mat2 axes = place.axes * turn;
    vec2 pixel_size = vec2(length(axes[1]), length(axes[0])) / abs(determinant(axes));
    vec2 point = (2.0 * corner - 1.0) * (half_size + (0.5 + GRID) * pixel_size);
    vec2 pixel;
    // A fill is a stroke that reaches the far side, which also fades shapes that are thinner than a pixel.
    float thickness = 2.0 * min(half_size.x, half_size.y);
    v_box = vec4(half_size - radius, radius, stroke > 0.0 && 2.0 * stroke < thickness ? stroke : thickness);
    if (IS(BOX, GLC_BOX) && radius == 0.0 && stroke == 0.0 && upright(axes)) {
        // Hard edges: exact corners, and every pixel of the quad well inside the box.
        vec2 local = in_xy + corner * vec2(in_scale_x, in_scale_y);
        vec2 exact = place.axes * local + place.shift;
        pixel = GRID < NUDGE ? exact - NUDGE : on_border(exact);  // A coarse grid would lose the nudge.
        point = 0.999 * (local - centre);
        pixel_size *= 1e-6;
    } else {
        vec2 exact = place.axes * (centre + turn * point) + place.shift;
        pixel = on_grid(exact);
        point += within(axes, pixel - exact);
        vec2 pixels_across = 2.0 * half_size / pixel_size;
        v_tint *= min(max(pixels_across.x, pixels_across.y), 1.0);
    }
    v_point = point;
    v_look.xyw = vec3(IS(ELLIPSE, GLC_ELLIPSE) ? glc_ellipse : glc_shape, pixel_size);
    return finite(pixel);
}

// A record of a mesh has the numbers of its four vertices. A ribbon's has two points, each with two sides.
vec2 vertex_corner(vec2 corner, Placement place, Region image) {
    bool ribbon = IS(RIBBON, GLC_RIBBON);
    vec2 pair = corner.y == 0.0 ? in_xy : in_extra;
    uint row = ribbon ? in_slot + uint(corner.y) : uint(in_angle) + uint(corner.x == 0.0 ? pair.x : pair.y);
    Vertex own = vertex(row);
    v_tint *= premultiplied(own.color);
    v_point = vec2(0.0, 1.0);  // in the middle of a band, so that no edge is smoothed
    v_look.x = glc_band;
    if (ribbon) {
        // The extra half pixel is room for the soft edge.
        float pixel_size = length(place.axes * normalize(vec2(own.uv.y, -own.uv.x))) / abs(determinant(place.axes));
        float reach = (0.5 - corner.x) * (own.width + pixel_size);
        own.xy += own.uv * reach;
        v_point = vec2(reach, 0.5 * own.width);
    } else if (IS(TEXTURED_MESH, GLC_TEXTURED_MESH)) {
        v_point = own.uv * image.size + (image.filtering == LINEAR ? 0.0 : 2.0 * TIE_BREAK);
        v_box = vec4(image.corner, image.size);
        v_look.xy = vec2(image.page, image.filtering == LINEAR ? 1.0 : glc_hard);
    }
    return place.axes * own.xy + place.shift;
}

// A strip of a fill is already in device pixels.
vec2 fill_corner(vec2 corner) {
    v_point = corner * vec2(in_scale_x, 8.0);
    v_box = vec4(halves(in_slot), in_scale_y, 0.0);
    v_look.x = glc_fill;
    return in_angle > 0.0 ? (in_xy + v_point).yx : in_xy + v_point;
}

#if GLC_GRADIENTS
// A linear gradient is at v_ramp.x, and a radial one at the length of v_ramp.
void shade(vec2 pixel, Placement place) {
    Vertex heading = vertex(uint(in_data));
    vec2 offset = inverse(place.axes) * (pixel - place.shift) - heading.xy;
    v_ramp = heading.width < 0.0 ? offset * heading.uv.x : vec2(dot(offset, heading.uv), 0.0);
    v_extra.yzw = vec3(0.0, in_data, heading.width);
}
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    Placement place = placement(in_state >> ROW_SHIFT);
    bool has_image = GLC_IMAGES != 0 && (in_state & KIND) <= TEXTURED_MESH;
    Region image = region(has_image ? in_slot : 0u);
    v_tint = premultiplied(in_color) * (clamp(in_alpha, 0.0, 1.0) * glc_view[3].x);
    v_point = vec2(0.0);
    v_box = vec4(0.0);
    // Alpha 0 leaves the destination undimmed, so additive draws share the alpha batch.
    v_look = vec4(0.0, 0.0, (in_state & ADDITIVE) != 0u ? glc_view[1].w : glc_view[1].z, 0.0);

    vec2 pixel = vec2(0.0);
    if (IS(SPRITE, GLC_SPRITE)) pixel = sprite_corner(corner, place, image);
    else if (IS(GLYPH, GLC_GLYPH)) pixel = glyph_corner(corner, place, image);
    else if (IS(TILED, GLC_TILED)) pixel = tiled_corner(corner, place, image);
    else if (IS(FILL, GLC_FILL)) pixel = fill_corner(corner);
    else if (GLC_SHAPES != 0 && (GLC_ONE_KIND != 0 || (in_state & KIND) >= DISC)) pixel = shape_corner(corner, place);
    else if (GLC_VERTICES != 0) pixel = vertex_corner(corner, place, image);
#if GLC_EXTRAS
    v_extra = vec4(in_flash > 0.0 ? min(in_flash, 1.0) : 0.0, in_data, 0.0, 0.0);
#endif
#if GLC_GRADIENTS
    v_ramp = vec2(0.0);
    if (!has_image && in_data > 0.0) shade(pixel, place);
#endif
    gl_Position = vec4((pixel - glc_view[2].xy) * glc_view[2].zw - 1.0, 0.0, 1.0);
}
