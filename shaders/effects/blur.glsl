// A Gaussian blur in one pass. The taps lie on a sunflower spiral, which covers a disc evenly.
uniform float radius;  // in texels

const int TAPS = 48;

vec4 effect(vec4 color, vec2 uv) {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float area = (float(tap) + 0.5) / float(TAPS);
        float angle = float(tap) * 2.3999632;
        vec4 near = color_at(uv + vec2(cos(angle), sin(angle)) * sqrt(area) * radius / texture_size());
        float weight = exp(-2.5 * area);
        sum += vec4(near.rgb, 1.0) * near.a * weight;
        total += weight;
    }
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a / total);
}
