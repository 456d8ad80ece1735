// Fades a sprite towards one colour and keeps its outline: the flash of a hit.
uniform vec3 tint;
uniform float amount;

vec4 effect(vec4 color, vec2 uv) {
    return vec4(mix(color.rgb, tint, amount), color.a);
}
