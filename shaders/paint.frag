// The colour of a fragment of a quad or mesh. A user's effect is appended to this file, so names start with
// glc_ to stay out of its way.

in vec2 v_point;      // an image: texels from its corner. A shape: from its centre. A mesh: across, half width
flat in vec4 v_box;   // an image: its corner and size. A shape: half size, radius and stroke
flat in vec4 v_look;  // atlas page (negative without an image), sharpness, occlusion, whether a glyph
#ifdef GLC_MESH
in vec4 v_tint;
#else
flat in vec4 v_tint;
#endif

out vec4 glc_color;

#ifdef GLC_OWN_TEXTURE
uniform mediump sampler2D glc_image;
#else
uniform mediump sampler2DArray glc_atlas;
#endif
uniform vec2 glc_texel;

vec2 glc_dx, glc_dy;

vec4 glc_sample(vec2 point) {
    // Steepening the blend between two texels gives every filter from one linear sampler.
    vec2 border = floor(point + 0.5);
    vec2 sharp = border + clamp((point - border) * v_look.y, -0.5, 0.5);
    // Half a texel in from the region's edge, no neighbour can bleed in.
    vec2 uv = (v_box.xy + clamp(sharp, vec2(0.5), v_box.zw - 0.5)) * glc_texel;
#if defined(GLC_MIPMAPS)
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
#elif defined(GLC_OWN_TEXTURE)
    return textureLod(glc_image, uv, 0.0);
#else
    return textureLod(glc_atlas, vec3(uv, v_look.x), 0.0);
#endif
}

// How much of a pixel lies inside a band, which may be thinner than the pixel.
vec2 glc_band(vec2 across, vec2 half_width, vec2 per_pixel) {
    return clamp((half_width - across) * per_pixel + 0.5, 0.0, 1.0)
         - clamp((-half_width - across) * per_pixel + 0.5, 0.0, 1.0);
}

float glc_box(vec2 half_size, float radius, vec2 per_pixel) {
    vec2 across = abs(v_point);
    vec2 bands = glc_band(across, half_size, per_pixel);
    vec2 outward = max(across - half_size + radius, 1e-9);
    float reach = length(outward);
    vec2 slope = vec2(dot(outward, glc_dx), dot(outward, glc_dy));
    float corner = (radius - reach) * reach * inversesqrt(dot(slope, slope) + 1e-36) + 0.5;
    bool in_corner = radius > 0.0 && min(outward.x, outward.y) > 1e-9;
    return min(bands.x * bands.y, in_corner ? max(corner, 0.0) : 1.0);
}

float glc_coverage() {
    vec2 per_pixel = inversesqrt(glc_dx * glc_dx + glc_dy * glc_dy + 1e-24);
#ifdef GLC_MESH
    return glc_band(abs(v_point.xx), v_point.yy, per_pixel.xx).x;
#else
    float covered = glc_box(v_box.xy, v_box.z, per_pixel);
    if (v_box.w > 0.0) {
        covered -= glc_box(max(v_box.xy - v_box.w, 0.0), max(v_box.z - v_box.w, 0.0), per_pixel);
    }
    return max(covered, v_look.y);
#endif
}

#ifdef GLC_EFFECT
vec4 effect(vec4 color, vec2 uv);

vec2 texture_size() {
    return v_look.x < 0.0 ? 2.0 * v_box.xy : v_box.zw;
}

vec4 color_at(vec2 uv) {
    vec4 color = v_look.x < 0.0 ? v_tint : v_tint * glc_sample(uv * v_box.zw);
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

vec4 glc_effect() {
#ifdef GLC_MESH
    vec2 plain_uv = vec2(0.5);
#else
    vec2 plain_uv = 0.5 + v_point / texture_size();
#endif
    vec2 uv = v_look.x < 0.0 ? plain_uv : v_point / v_box.zw;
    vec4 color = max(effect(color_at(uv), uv), 0.0);
    return clamp(vec4(color.rgb, 1.0) * min(color.a, 1.0), 0.0, 1.0);
}
#endif

void main() {
    glc_dx = dFdx(v_point);
    glc_dy = dFdy(v_point);
    vec4 color = vec4(1.0);
    float covered = 1.0;
#if defined(GLC_SHAPES) || defined(GLC_MESH)
    if (v_look.x < 0.0) covered = glc_coverage(); else color = glc_sample(v_point);
#else
    color = glc_sample(v_point);
#endif

#ifdef GLC_REPLACE
    // With nothing to blend against, a pixel is either covered or left alone.
    bool glyph = v_look.w > 0.0;
    bool missed = (glyph ? color.a : covered) < 0.5;
    color /= glyph ? max(color.a, 0.5) : 1.0;
    covered = 1.0;
#endif
#ifdef GLC_EFFECT
    color = glc_effect();
#else
    color *= v_tint;
#endif
#ifdef GLC_REPLACE
    if (missed) discard;
#endif
    glc_color = vec4(color.rgb, color.a * v_look.z) * covered;
}
