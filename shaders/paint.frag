// The colour of a fragment. A user's effect is appended to this file, so names start with glc_ to stay out of
// its way.
//
//          v_point                 v_box                                     v_look
//   image  texels from its corner  its corner and size                       page, sharpness, occlusion, 1: glyph, -1: tiled
//   shape  from its centre         half size less radius, radius, thickness  glc_shape, pixel width, occlusion, height
//   band   across, half width                                                glc_band, 0, occlusion
//   fill   column and row          first column (low, high), columns         glc_fill, 0, occlusion
//
// An ellipse is a shape with no radius. v_extra is flash, data, and a gradient's row and number of stops.
in vec2 v_point;
flat in vec4 v_box;
flat in vec4 v_look;
GLC_TINT in vec4 v_tint;
#if GLC_EXTRAS
flat in vec4 v_extra;
#endif
#if GLC_GRADIENTS
in vec2 v_ramp;
uniform highp usampler2D glc_table;
#endif

out vec4 glc_color;

uniform mediump sampler2D glc_image;
uniform vec2 glc_texel;
uniform highp usampler2D glc_coverage;

// From here up, floats are 1/256 apart, as the filter's own steps are. Adding it rounds faster than floor() does.
// A rounded point adds exactly to a corner, so that a place in the atlas changes no pixel.
const float glc_lift = 32768.0;

vec2 glc_dx, glc_dy;

vec4 glc_sample(vec2 point) {
    vec2 sharp = point;
#if GLC_HARD_TEXELS
    // Steepening the blend between two texels gives every filter from one linear sampler. Hard texels take
    // a true step, since on any ramp a tie would blend them evenly.
    vec2 border = floor(point + 0.5);
    sharp = border + clamp((point - border) * v_look.y, -0.5, 0.5);
    sharp = v_look.y == glc_hard ? floor(point) + 0.5 : sharp;
#endif
    // Half a texel in from the region's edge, no neighbour can bleed in.
    // The max comes first, or Mesa would move the addition to the vertex shader, and interpolate coarsely.
    vec2 lifted = min(max(sharp, 0.5) + glc_lift, v_box.zw + (glc_lift - 0.5));
    sharp = v_box.xy + (lifted - glc_lift);
#if GLC_BANKS
    return glc_atlas(sharp, v_look.x);
#elif GLC_MIPMAPS
    vec2 uv = sharp * glc_texel;
    float level = 0.5 * log2(max(dot(glc_dx, glc_dx), dot(glc_dy, glc_dy)));
    if (level <= 0.0) return textureLod(glc_image, uv, 0.0);
    uv = (v_box.xy + point) * glc_texel;
    if (v_box.zw != vec2(textureSize(glc_image, 0))) {
        // A region keeps to the coarse texels that lie wholly inside it.
        level = min(level, max(floor(log2(min(v_box.z, v_box.w))) - 1.0, 0.0));
        vec2 coarse = vec2(textureSize(glc_image, int(ceil(level))));
        vec2 low = ceil(v_box.xy * glc_texel * coarse - 0.001) + 0.5;
        vec2 high = floor((v_box.xy + v_box.zw) * glc_texel * coarse + 0.001) - 0.5;
        uv = min(max(uv * coarse, low), high) / coarse;
    }
    return textureLod(glc_image, uv, level);
#else
    return textureLod(glc_image, sharp * glc_texel, 0.0);
#endif
}

// Within half a texel of a repeat's edge, a sample takes a share of the opposite edge.
vec4 glc_image_at(vec2 point) {
#if GLC_TILED
    if (v_look.w < 0.0) {
        vec2 size = v_box.zw;
        point -= size * floor(point / size);
        vec2 other = mix(size - 0.5, vec2(0.5), step(0.5 * size, point));
        vec2 share = max(0.5 - min(point, size - point) * v_look.y, 0.0) * float(v_look.y != glc_hard);
        vec4 near = mix(glc_sample(point), glc_sample(vec2(other.x, point.y)), share.x);
        return mix(near, mix(glc_sample(vec2(point.x, other.y)), glc_sample(other), share.x), share.y);
    }
#endif
    return glc_sample(point);
}

#if GLC_GRADIENTS
vec4 glc_gradient() {
    float along = v_extra.w < 0.0 ? length(v_ramp) : v_ramp.x;
    vec4 color = vec4(0.0);
    float before = -1e30;
    for (int stop = 1; stop <= int(abs(v_extra.w)) && before < along; stop++) {
        int texel = 2 * (int(v_extra.z) + stop) + 1;
        uvec4 row = texelFetch(glc_table, ivec2(texel % glc_table_width, texel / glc_table_width), 0);
        vec4 next = vec4(uvec4(row.x) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
        float place = uintBitsToFloat(row.y);
        float share = stop == 1 || along >= place ? 1.0 : (along - before) / (place - before);
        color = mix(color, vec4(next.rgb, 1.0) * next.a, share);
        before = place;
    }
    return color;
}
#endif

// A texel or plain white, with the call's colour, gradient and flash.
vec4 glc_painted(vec4 color) {
    color *= v_tint;
#if GLC_GRADIENTS
    if (v_extra.w != 0.0) color *= glc_gradient();
#endif
#if GLC_FLASHES
    color.rgb = mix(color.rgb, max(color.rgb, color.a), v_extra.x);
#endif
    return color;
}

// How much of a pixel lies between an edge and a parallel one further in, which may be nearer than a pixel.
float glc_between(float outside, float thickness, float per_pixel) {
    return clamp(0.5 - outside * per_pixel, 0.0, 1.0) - clamp(0.5 - (outside + thickness) * per_pixel, 0.0, 1.0);
}

float glc_band_coverage() {
    float per_pixel = inversesqrt(glc_dx.x * glc_dx.x + glc_dy.x * glc_dy.x + 1e-24);
    return glc_between(abs(v_point.x) - v_point.y, 2.0 * v_point.y, per_pixel);
}

float glc_shape_coverage() {
    vec2 beyond = abs(v_point) - v_box.xy;
    float inside = min(max(beyond.x, beyond.y), 0.0);
    vec2 normal = inside < 0.0 ? step(beyond.yx, beyond) : max(beyond, 1e-9);
    float reach = length(normal);
    vec2 pixel = normal * v_look.yw;
    float outside = (inside < 0.0 ? inside : reach) - v_box.z;
    return glc_between(outside, v_box.w, reach * inversesqrt(dot(pixel, pixel) + 1e-36));
}

// The nearest point of the rim is found in a few steps, each along the circle that fits the rim best.
float glc_ellipse_coverage() {
    vec2 radii = max(v_box.xy, 1e-12);
    vec2 point = abs(v_point);
    vec2 on_circle = vec2(0.70710678);
    for (int turn = 0; turn < 4; turn++) {
        vec2 centre = (radii.x - radii.y) * (radii.x + radii.y) * on_circle * on_circle * on_circle / radii * vec2(1, -1);
        vec2 away = point - centre;
        float share = length(radii * on_circle - centre) / max(length(away), 1e-18);
        on_circle = normalize(clamp((centre + away * share) / radii, 1e-9, 1.0));
    }
    vec2 normal = on_circle * radii.yx;
    float depth = length(normal) * min(radii.x, radii.y) / max(radii.x, radii.y);  // from the rim to the long axis
    normal = normalize(normal);
    vec2 gap = point - radii * on_circle;
    float outside = dot(point / radii, point / radii) < 1.0 ? -length(gap) : length(gap);
    float thickness = v_box.w < depth ? v_box.w : 2.0 * max(depth, -outside);
    return glc_between(outside, thickness, 1.0 / length(normal * v_look.yw));
}

// A texel is two columns of eight bytes. A strip's last column stretches to its end.
float glc_fill_coverage() {
    int column = int(v_box.x + min(v_point.x, v_box.z - 1.0)) + (int(v_box.y) << 16);
    int row = int(v_point.y);
    int texel = column >> 1;
    uvec4 both = texelFetch(glc_coverage, ivec2(texel % glc_table_width, texel / glc_table_width), 0);
    uvec2 bytes = (column & 1) == 0 ? both.xy : both.zw;
    return float((row < 4 ? bytes.x : bytes.y) >> (8 * (row & 3)) & 255u) / 255.0;
}

#if GLC_EFFECT
bool glc_is_shape() {
    return v_look.x == glc_shape || v_look.x == glc_ellipse;
}

vec2 texture_size() {
    return v_look.x >= 0.0 ? v_box.zw : glc_is_shape() ? 2.0 * (v_box.xy + v_box.z) : vec2(1.0);
}

float sprite_data() {
    return v_extra.y;
}

vec4 color_at(vec2 uv) {
    return glc_straight(glc_painted(v_look.x < 0.0 ? vec4(1.0) : glc_image_at(uv * v_box.zw)));
}

vec4 glc_effect() {
    vec2 uv = v_point / texture_size();
    uv = v_look.x >= 0.0 ? uv : glc_is_shape() ? 0.5 + uv : vec2(0.5);
    return glc_premultiplied(glc_call(color_at(uv), uv));
}
#endif

void main() {
    glc_dx = dFdx(v_point);
    glc_dy = dFdy(v_point);
    vec4 color = vec4(1.0);
    float covered = 1.0;
    bool only = GLC_ONE_KIND != 0;
    if (GLC_IMAGES != 0 && (GLC_BANDS + GLC_SHAPES + GLC_FILL == 0 || v_look.x >= 0.0)) color = glc_image_at(v_point);
    else if (GLC_ELLIPSE != 0 && v_look.x == glc_ellipse) covered = glc_ellipse_coverage();
    else if (GLC_SHAPES != 0 && (only || v_look.x == glc_shape)) covered = glc_shape_coverage();
    else if (GLC_FILL != 0 && (only || v_look.x == glc_fill)) covered = glc_fill_coverage();
    else if (GLC_RIBBON != 0) covered = glc_band_coverage();

#if GLC_REPLACE
    // With nothing to blend against, a pixel is either covered or left alone.
    bool glyph = v_look.x >= 0.0 && v_look.w > 0.0;
    bool missed = (glyph ? color.a : covered) < 0.5;
    color /= glyph ? max(color.a, 0.5) : 1.0;
    covered = 1.0;
#endif
#if GLC_EFFECT
    color = glc_effect();
#else
    color = glc_painted(color);
#endif
#if GLC_REPLACE
    if (missed) discard;
#endif
    glc_color = vec4(color.rgb, color.a * v_look.z) * covered;
}
