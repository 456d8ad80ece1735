// What stands between glcore's premultiplied colour and an effect, which works in straight alpha.

// Calls the effect. It follows the effect's source, which may choose another precision.
highp vec4 glc_call(highp vec4 color, highp vec2 uv);

// Added light has no alpha. A trace of it carries the light through the effect.
vec4 glc_straight(vec4 color) {
    float alpha = max(color.a, max(color.r, max(color.g, color.b)) / 1024.0);
    return vec4(color.rgb / max(alpha, 1e-9), alpha);
}

vec4 glc_premultiplied(vec4 color) {
    color = max(color, 0.0);
    return clamp(vec4(color.rgb, 1.0) * min(color.a, 1.0), 0.0, 1.0);
}
