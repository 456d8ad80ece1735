// An old television: a bulging tube, a scan line for each row of texels, and dark corners.
uniform float curve;
uniform float lines;
uniform float vignette;

vec4 effect(vec4 color, vec2 uv) {
    vec2 centred = uv * 2.0 - 1.0;
    centred *= 1.0 + curve * centred.yx * centred.yx;
    vec2 bent = centred * 0.5 + 0.5;
    vec4 seen = color_at(bent);
    // A line needs two pixels to show, so rows pair up when the picture is not enlarged.
    float rows = min(texture_size().y, 0.5 / fwidth(uv.y));
    float scan = 1.0 - lines * (0.5 + 0.5 * cos(6.2831853 * (uv.y * rows + 0.25)));
    vec2 inside = clamp((1.0 - abs(centred)) / fwidth(centred) + 0.5, 0.0, 1.0);
    float shade = (1.0 + 0.4 * lines) * scan * (1.0 - 0.5 * vignette * dot(centred, centred));
    return vec4(seen.rgb * shade * inside.x * inside.y, seen.a);
}
