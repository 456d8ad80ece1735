from support.pixels import noise

import glcore
from glcore.render.rehearsal import rehearse
from glcore.render.veil import draw_veil


def test_a_rehearsal_shows_nothing_and_leaves_no_common_program_to_compile(api):
    with glcore.offscreen(320, 240, api=api) as gfx:
        gfx.draw(glcore.Texture(noise(0, 320, 240, opaque=True)), anchor=(0, 0))
        before = gfx.read()
        programs = gfx._renderer.device.programs
        with gfx._renderer.device.open():
            programs.release()
        rehearse(gfx)
        assert (gfx.read() == before).all()
        compiled = set(programs._programs)
        gfx.circle(9, 9, 9, "red")
        gfx.line(0, 0, 9, 9, "red")
        gfx.triangles([(0, 0), (9, 0), (0, 9)], "red")
        gfx.polygon([(0, 0), (9, 0), (0, 9)], "red")
        draw_veil(gfx, gfx.size, "black", 0.5)
        gfx.finish()
        assert set(programs._programs) == compiled
