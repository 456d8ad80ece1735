"""Finds how finely a driver places vertices. Many understate their GL_SUBPIXEL_BITS, so this draws to see."""

import moderngl

from glcore.gpu import glsl

FINE_GRID = 1 / 256  # pixels; what graphics cards have
COARSE_GRID = 1 / 16  # all that GL promises


def measure_grid(gl: moderngl.Context, api: str, one_pixel: moderngl.Framebuffer) -> float:
    """The step of a grid whose points the driver leaves where they are."""
    program = gl.program(
        glsl.HEADERS[api] + glsl.shader_file("grid.vert"),
        f"{glsl.HEADERS[api]}out vec4 color;\nvoid main() {{ color = vec4(1.0); }}\n",
    )
    triangle = gl.vertex_array(program, [])
    one_pixel.use()
    # A coarse driver rounds both edges onto the pixel's centre, and then treats them alike.
    outcomes = set()
    for gap in (-0.9 * FINE_GRID, 0.9 * FINE_GRID):
        program["gap"] = gap
        one_pixel.clear()
        triangle.render(moderngl.TRIANGLES, 3)
        outcomes.add(one_pixel.read(components=4))
    triangle.release()
    program.release()
    return FINE_GRID if len(outcomes) == 2 else COARSE_GRID
