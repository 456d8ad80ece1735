// Copies the finished frame to the window. It is made opaque, or some desktops would show through it.

uniform mediump sampler2D glc_image;

in vec2 v_uv;
out vec4 glc_color;

void main() {
    glc_color = vec4(texture(glc_image, v_uv).rgb, 1.0);
}
