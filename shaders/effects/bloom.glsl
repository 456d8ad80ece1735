// Lets whatever is brighter than the threshold glow over its surroundings.
uniform float radius;  // in texels
uniform float threshold;
uniform float strength;

const int TAPS = 48;

vec4 effect(vec4 color, vec2 uv) {
    vec3 glow = vec3(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        float area = (float(tap) + 0.5) / float(TAPS);
        float angle = float(tap) * 2.3999632;
        vec4 near = color_at(uv + vec2(cos(angle), sin(angle)) * sqrt(area) * radius / texture_size());
        vec3 light = near.rgb * near.a;
        float brightness = max(light.r, max(light.g, light.b));
        glow += light * smoothstep(threshold, threshold + 0.25, brightness) * (1.0 - area) * (1.0 - area);
    }
    // The weights average a third.
    vec3 lit = min(color.rgb * color.a + glow * strength * 3.0 / float(TAPS), 1.0);
    float alpha = max(color.a, max(lit.r, max(lit.g, lit.b)));
    return vec4(lit / max(alpha, 1e-6), alpha);
}
