"""Finds how finely a driver places vertices. Many understate their GL_SUBPIXEL_BITS, so this draws to see."""

import moderngl

from glcore.gpu import programs

FINE_GRID = 1 / 256  # pixels; what graphics cards have
COARSE_GRID = 1 / 16  # all that GL promises


def measure_grid(gl: moderngl.Context, api: str, one_pixel: moderngl.Framebuffer) -> float:
    """The step of a grid whose points the driver leaves where they are."""
    program = gl.program(
        f"{programs.HEADERS[api]}const float GRID = {FINE_GRID};\n{programs.shader_file('grid.vert')}",
        f"{programs.HEADERS[api]}out vec4 color;\nvoid main() {{ color = vec4(1.0); }}\n",
    )
    triangle = gl.vertex_array(program, [])
    one_pixel.use()
    one_pixel.clear()
    triangle.render(moderngl.TRIANGLES, 3)
    triangle.release()
    program.release()
    return COARSE_GRID if any(one_pixel.read(components=4)) else FINE_GRID
