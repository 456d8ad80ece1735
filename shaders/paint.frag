// The colour of a fragment of a quad or mesh. A user's effect is appended to this file, so names start with
// glc_ to stay out of its way.

in vec2 v_point;      // an image: texels from its corner. A shape: from its centre. A mesh: across, half width
flat in vec4 v_box;   // an image: its corner and size. A shape: half size less radius, radius, thickness
flat in vec4 v_look;  // an image: atlas page, sharpness, occlusion, whether a glyph
                      // a shape: -1, a pixel's width, occlusion, a pixel's height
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

// How much of a pixel lies between an edge and a parallel one further in, which may be nearer than a pixel.
float glc_band(float outside, float thickness, float per_pixel) {
    return clamp(0.5 - outside * per_pixel, 0.0, 1.0) - clamp(0.5 - (outside + thickness) * per_pixel, 0.0, 1.0);
}

float glc_coverage() {
#ifdef GLC_MESH
    float per_pixel = inversesqrt(glc_dx.x * glc_dx.x + glc_dy.x * glc_dy.x + 1e-24);
    return glc_band(abs(v_point.x) - v_point.y, 2.0 * v_point.y, per_pixel);
#else
    vec2 beyond = abs(v_point) - v_box.xy;
    float inside = min(max(beyond.x, beyond.y), 0.0);
    vec2 normal = inside < 0.0 ? step(beyond.yx, beyond) : max(beyond, 1e-9);
    float reach = length(normal);
    vec2 pixel = normal * v_look.yw;
    float outside = (inside < 0.0 ? inside : reach) - v_box.z;
    return glc_band(outside, v_box.w, reach * inversesqrt(dot(pixel, pixel) + 1e-36));
#endif
}

#ifdef GLC_EFFECT
// Calls the effect. It follows the effect's source, which may choose another precision.
highp vec4 glc_call(highp vec4 color, highp vec2 uv);

vec2 texture_size() {
    return v_look.x < 0.0 ? 2.0 * (v_box.xy + v_box.z) : v_box.zw;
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
    vec4 color = max(glc_call(color_at(uv), uv), 0.0);
    return clamp(vec4(color.rgb, 1.0) * min(color.a, 1.0), 0.0, 1.0);
}
#endif

void main() {
    glc_dx = dFdx(v_point);
    glc_dy = dFdy(v_point);
    vec4 color = vec4(1.0);
    float covered = 1.0;
#if defined(GLC_SHAPES) && defined(GLC_IMAGES)
    if (v_look.x < 0.0) covered = glc_coverage(); else color = glc_sample(v_point);
#elif defined(GLC_SHAPES)
    covered = glc_coverage();
#else
    color = glc_sample(v_point);
#endif

#ifdef GLC_REPLACE
    // With nothing to blend against, a pixel is either covered or left alone.
    bool glyph = v_look.x >= 0.0 && v_look.w > 0.0;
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
