// One pass over a layer: GLC_COPY, GLC_MASKED, GLC_WINDOW, GLC_BLUR, GLC_BRIGHT, or a user's effect.
//
//   [0]  the quad's corner; the image's texels to a pixel
//   [1]  the quad's two sides
//   [2]  the surface's first pixel, and 2 / its size
//   [3]  the image's first texel, and 1 / its size      [4]  the box of it that holds the layer
//   [5]  the same for the mask                          [6]  what colour and alpha are multiplied by
//   [7]  a blur's direction, sigma and reach; a glow's threshold; the box that an effect's uv spans; or
//        a window's width and height in pixels, and 1 to draw it in white
//   [8]  that box's logical size
uniform vec4 glc_pass[9];
uniform mediump sampler2D glc_image;
uniform mediump sampler2D glc_mask;

in vec2 v_pixel;
in vec2 v_corner;

out vec4 glc_color;

vec4 glc_sample(vec2 texel) {
    texel = clamp(texel, glc_pass[4].xy + 0.5, glc_pass[4].zw - 0.5);
    return textureLod(glc_image, (texel - glc_pass[3].xy) * glc_pass[3].zw, 0.0);
}

// A sample between two texels weighs both, which halves the number taken.
vec4 glc_blurred(vec2 texel) {
    float falloff = -0.5 / (glc_pass[7].z * glc_pass[7].z);
    vec4 sum = glc_sample(texel);
    float total = 1.0;
    for (float near = 1.0; near <= glc_pass[7].w; near += 2.0) {
        vec2 weights = exp(falloff * vec2(near * near, (near + 1.0) * (near + 1.0))) + 1e-9;
        float weight = weights.x + weights.y;
        vec2 offset = glc_pass[7].xy * (near + weights.y / weight);
        sum += weight * (glc_sample(texel + offset) + glc_sample(texel - offset));
        total += 2.0 * weight;
    }
    return sum / total;
}

// Each of four texels is judged before they are averaged, so that a thin bright line still glows.
vec4 glc_bright(vec2 texel) {
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec3 light = glc_sample(texel + vec2(corner & 1, corner >> 1) - 0.5).rgb;
        sum += light * smoothstep(glc_pass[7].x, glc_pass[7].x + 0.25, max(light.r, max(light.g, light.b)));
    }
    return vec4(0.25 * sum, 0.0);
}

#if GLC_EFFECT
vec2 texture_size() {
    return glc_pass[8].xy;
}

float sprite_data() {
    return 0.0;
}

vec4 color_at(vec2 uv) {
    return glc_straight(glc_sample((glc_pass[7].xy + uv * glc_pass[7].zw) * glc_pass[0].z));
}
#endif

void main() {
    vec2 pixel = floor(v_pixel) + 0.5;
    vec2 texel = pixel * glc_pass[0].z;
#if GLC_EFFECT
    vec4 color = glc_straight(glc_sample(texel));
    color = glc_premultiplied(glc_call(color, (pixel - glc_pass[7].xy) / glc_pass[7].zw));
#elif GLC_BLUR
    vec4 color = glc_blurred(texel);
#elif GLC_BRIGHT
    vec4 color = glc_bright(texel);
#else
    vec4 color = glc_sample(texel);
#endif
#if GLC_MASKED
    color *= textureLod(glc_mask, (pixel - glc_pass[5].xy) * glc_pass[5].zw, 0.0).a;
#endif
#if GLC_WINDOW
    // The quad is a pixel larger than the window all round.
    vec2 covered = clamp(min(v_corner, 1.0 - v_corner) * glc_pass[7].xy - 0.5, 0.0, 1.0);
    color = mix(color, vec4(1.0), glc_pass[7].z) * covered.x * covered.y;
#endif
#if GLC_REPLACE
    if (color == vec4(0.0)) discard;
#endif
    glc_color = color * glc_pass[6].xxxy;
}
