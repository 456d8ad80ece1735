// The colour of a fragment. A user's effect is appended to this file, so names start with glc_ to stay out of
// its way.
//
//          v_point                 v_box                                     v_look
//   image  texels from its corner  its corner and size                       page, sharpness, occlusion, is a glyph
//   shape  from its centre         half size less radius, radius, thickness  glc_shape, pixel width, occlusion, height
//   band   across, half width                                                glc_band, 0, occlusion
//   fill   column and row          first column (low, high), columns, wrap   glc_fill, 0, occlusion
GLC_BLENDED in vec2 v_point;
flat in vec4 v_box;
flat in vec4 v_look;
GLC_TINT in vec4 v_tint;

out vec4 glc_color;

uniform mediump sampler2D glc_image;
uniform vec2 glc_texel;
uniform highp usampler2D glc_coverage;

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
    sharp = v_box.xy + clamp(sharp, vec2(0.5), v_box.zw - 0.5);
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
// Calls the effect. It follows the effect's source, which may choose another precision.
highp vec4 glc_call(highp vec4 color, highp vec2 uv);

vec2 texture_size() {
    return v_look.x >= 0.0 ? v_box.zw : v_look.x == glc_shape ? 2.0 * (v_box.xy + v_box.z) : vec2(1.0);
}

vec4 color_at(vec2 uv) {
    vec4 color = v_look.x < 0.0 ? v_tint : v_tint * glc_sample(uv * v_box.zw);
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

vec4 glc_effect() {
    vec2 uv = v_point / texture_size();
    uv = v_look.x >= 0.0 ? uv : v_look.x == glc_shape ? 0.5 + uv : vec2(0.5);
    vec4 color = max(glc_call(color_at(uv), uv), 0.0);
    return clamp(vec4(color.rgb, 1.0) * min(color.a, 1.0), 0.0, 1.0);
}
#endif

void main() {
    glc_dx = dFdx(v_point);
    glc_dy = dFdy(v_point);
    vec4 color = vec4(1.0);
    float covered = 1.0;
    bool only = GLC_ONE_KIND != 0;
    if (GLC_IMAGES != 0 && (GLC_BANDS + GLC_SHAPES + GLC_FILL == 0 || v_look.x >= 0.0)) color = glc_sample(v_point);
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
    color *= v_tint;
#endif
#if GLC_REPLACE
    if (missed) discard;
#endif
    glc_color = vec4(color.rgb, color.a * v_look.z) * covered;
}
