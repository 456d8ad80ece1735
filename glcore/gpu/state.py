"""The GL state that glcore depends on or changes: how to set it, and how to put someone else's back."""

from ctypes import CFUNCTYPE, c_float, c_int, c_ubyte, c_uint, c_void_p
from typing import Any

from glcore.gpu.binding import Binding

BLEND, DITHER, SCISSOR_TEST = 0x0BE2, 0x0BD0, 0x0C11
READ_FRAMEBUFFER, DRAW_FRAMEBUFFER = 0x8CA8, 0x8CA9
COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, NEAREST = 0x4000, 0x0100, 0x2600
UNITS = 32  # Every driver has this many, and glcore uses no more.

# Culling, depth test, stencil test, rasteriser discard, alpha to coverage and sample coverage
_SWITCHES = (BLEND, DITHER, SCISSOR_TEST, 0x0B44, 0x0B71, 0x0B90, 0x8C89, 0x809E, 0x80A0)
# Multisampling, sRGB encoding, logic operations, polygon smoothing and eight clip distances
_DESKTOP_SWITCHES = (0x809D, 0x8DB9, 0x0BF2, 0x0B41, *range(0x3000, 0x3008))
# Row length, skipped rows and skipped pixels, for unpacking and packing; image height and skipped images
_PIXEL_STORE = (0x0CF2, 0x0CF3, 0x0CF4, 0x0D02, 0x0D03, 0x0D04, 0x806E, 0x806D)
_ALIGNMENTS = (0x0CF5, 0x0D05)
# Targets, each with the query for what is bound to it
_PIXEL_BUFFERS = {0x88EB: 0x88ED, 0x88EC: 0x88EF}
_BUFFERS = {0x8892: 0x8894, **_PIXEL_BUFFERS}
_TEXTURES = {0x0DE1: 0x8069, 0x8C1A: 0x8C1D}
_FRAMEBUFFERS = {READ_FRAMEBUFFER: 0x8CAA, DRAW_FRAMEBUFFER: 0x8CA6}
# Functions, each with the queries for its arguments
_SETTINGS = {
    "BlendFuncSeparate": (0x80C9, 0x80C8, 0x80CB, 0x80CA),
    "BlendEquationSeparate": (0x8009, 0x883D),
    "DepthMask": (0x0B72,),
    "BindVertexArray": (0x85B5,),
}
_FOUR_NUMBERS = {"Viewport": 0x0BA2, "Scissor": 0x0C10, "ColorMask": 0x0C23}
_TEXTURE0, _SAMPLER_BINDING, _CLEAR_COLOR, _FUNC_ADD = 0x84C0, 0x8919, 0x0C22, 0x8006
_ACTIVE_TEXTURE, _CURRENT_PROGRAM = 0x84E0, 0x8B8D
_POLYGON_MODE, _FRONT_AND_BACK, _FILL = 0x0B40, 0x0408, 0x1B02

_PROTOTYPES = {
    **dict.fromkeys(["IsEnabled", "IsFramebuffer", "IsProgram"], CFUNCTYPE(c_ubyte, c_uint)),
    "GetIntegerv": CFUNCTYPE(None, c_uint, c_void_p),
    "GetFloatv": CFUNCTYPE(None, c_uint, c_void_p),
    "ClearColor": CFUNCTYPE(None, *[c_float] * 4),
}


class Functions:
    """GL's functions, without their `gl`. Those that have no prototype above take whole numbers."""

    def __init__(self, binding: Binding) -> None:
        self._load, self.es = binding.load, binding.es
        self.switches = _SWITCHES if binding.es else _SWITCHES + _DESKTOP_SWITCHES

    def __getattr__(self, name: str) -> Any:
        function = vars(self)[name] = _PROTOTYPES.get(name, CFUNCTYPE(None))(self._load(f"gl{name}"))
        return function


def reset(gl: Functions) -> None:
    """Set what glcore takes for granted. Dithering, which is on by default, would differ between drivers."""
    for switch in gl.switches:
        gl.Disable(switch)
    gl.Enable(BLEND)
    gl.BlendEquationSeparate(_FUNC_ADD, _FUNC_ADD)
    gl.ColorMask(1, 1, 1, 1)
    for name in _PIXEL_STORE:
        gl.PixelStorei(name, 0)
    for target in _PIXEL_BUFFERS:
        gl.BindBuffer(target, 0)
    for unit in range(UNITS):
        gl.BindSampler(unit, 0)
    if not gl.es:
        gl.PolygonMode(_FRONT_AND_BACK, _FILL)


def unbind_all(gl: Functions) -> None:
    """Leave none of glcore's objects bound, and blending off, as in a new context."""
    for unit in reversed(range(UNITS)):
        gl.ActiveTexture(_TEXTURE0 + unit)
        for target in _TEXTURES:
            gl.BindTexture(target, 0)
    for target in _BUFFERS:
        gl.BindBuffer(target, 0)
    gl.BindVertexArray(0)
    gl.UseProgram(0)
    gl.Disable(BLEND)


class SavedState:
    """The state as it is now, kept as the calls that would bring it back."""

    def __init__(self, gl: Functions) -> None:
        found, color = (c_int * 4)(), (c_float * 4)()

        def ask(name: int) -> int:
            gl.GetIntegerv(name, found)
            return int(found[0])

        active = ask(_ACTIVE_TEXTURE)
        calls: list[tuple[Any, ...]] = [
            (getattr(gl, name), *map(ask, queries)) for name, queries in _SETTINGS.items()
        ]
        for unit in range(UNITS):
            gl.ActiveTexture(_TEXTURE0 + unit)
            calls += (gl.ActiveTexture, _TEXTURE0 + unit), (gl.BindSampler, unit, ask(_SAMPLER_BINDING))
            calls += [(gl.BindTexture, target, ask(query)) for target, query in _TEXTURES.items()]
        gl.ActiveTexture(active)
        calls.append((gl.ActiveTexture, active))
        calls += [(gl.Enable if gl.IsEnabled(switch) else gl.Disable, switch) for switch in gl.switches]
        calls += [(gl.PixelStorei, name, ask(name)) for name in _PIXEL_STORE + _ALIGNMENTS]
        calls += [(gl.BindBuffer, target, ask(query)) for target, query in _BUFFERS.items()]
        calls += [(getattr(gl, name), ask(query), *found[1:]) for name, query in _FOUR_NUMBERS.items()]
        gl.GetFloatv(_CLEAR_COLOR, color)
        calls.append((gl.ClearColor, *color))
        if not gl.es:
            calls.append((gl.PolygonMode, _FRONT_AND_BACK, ask(_POLYGON_MODE)))
        self._framebuffers = {target: ask(query) for target, query in _FRAMEBUFFERS.items()}
        self._calls, self._program, self._gl = calls, ask(_CURRENT_PROGRAM), gl

    def restore(self) -> None:
        """Bring the state back."""
        for function, *arguments in self._calls:
            function(*arguments)
        # These may be gone: a deleted program, for one, lasts only for as long as it is in use.
        gl = self._gl
        gl.UseProgram(self._program if gl.IsProgram(self._program) else 0)
        for target, name in self._framebuffers.items():
            gl.BindFramebuffer(target, name if gl.IsFramebuffer(name) else 0)
