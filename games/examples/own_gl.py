"""A 3D cube, drawn with moderngl between two of glcore's calls."""

import itertools
from typing import Any

import numpy as np

import glcore

HEADERS = {"gl": "#version 330\n", "gles": "#version 300 es\nprecision highp float;\n"}
VERTEX = """
    uniform float time;
    in vec3 corner;
    out vec3 color;

    mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

    void main() {
        vec3 place = corner;
        place.xz *= turn(time * 0.5);
        place.yz *= turn(0.5);
        color = 0.6 + 0.35 * corner;
        gl_Position = vec4(place.xy * vec2(1.65, 2.2) + vec2(0, 0.9), place.z, place.z + 6.0);
    }
"""
FRAGMENT = "in vec3 color; out vec4 pixel; void main() { pixel = vec4(color, 1); }"
STRIP = [2, 6, 0, 4, 5, 6, 7, 2, 3, 0, 1, 5, 3, 7]  # All six faces, as one triangle strip
SKY = glcore.Gradient.radial((320, 200), 420, ["#34406b", "#10142a"])


def make_cube(ctx: Any, api: str) -> Any:
    program = ctx.program(HEADERS[api] + VERTEX, HEADERS[api] + FRAGMENT)
    corners = np.array(list(itertools.product((-1, 1), repeat=3)), np.float32)
    ctx.enable(ctx.DEPTH_TEST)
    return ctx.vertex_array(program, ctx.buffer(corners[STRIP]), "corner", mode=ctx.TRIANGLE_STRIP)


class OwnGl(glcore.Game):
    title = "Your own GL"
    cube: Any = None

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.rect(0, 0, *self.size, SKY)
        with gfx.raw() as ctx:
            self.cube = self.cube or make_cube(ctx, gfx.driver.api)
            self.cube.program["time"] = self.time
            self.cube.render()
        gfx.text("moderngl, inside a frame", 320, 420, "#c9d1ee", size=26, anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(OwnGl)
