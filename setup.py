"""Compiles the hot modules where there is a C compiler. Without one, the same files run as they are."""

import os
import runpy
import shutil
from pathlib import Path

import font_roboto
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

compiled = runpy.run_path("glcore/base/compiled.py")

# font-roboto has no wheel, so our own carries the default font. Later Robotos would change users' frames.
ROBOTO = Path("glcore/text/roboto")
ROBOTO.mkdir(exist_ok=True)
for name in ["LICENSE", *(f"Roboto-{style}.ttf" for style in ("Regular", "Bold", "Italic", "BoldItalic"))]:
    shutil.copyfile(Path(font_roboto.__file__).parent / "files" / name, ROBOTO / name)

DIRECTIVES = {
    "annotation_typing": False,  # Annotations are for mypy, and the .pxd files for Cython.
    "infer_types": True,
    "nonecheck": True,
    "wraparound": False,
    "initializedcheck": False,  # A view that was never set is empty, so the bounds check covers it.
    "auto_pickle": False,
    "binding": False,  # Plain method descriptors, which the interpreter calls fastest.
    "embedsignature": True,
    "embedsignature.format": "clinic",
}
# Fused multiply-adds would round differently from the interpreter, and so give other pixels.
GCC_FLAGS = [
    "-O3",
    "-g0",
    "-fno-wrapv",
    "-fno-plt",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-DCYTHON_INLINE=inline __attribute__((always_inline))",
    "-ffp-contract=off",
]


class BuildHotModules(build_ext):
    """Leaves a stamp only if every module was built."""

    def run(self):
        from Cython.Build import cythonize

        self.parallel, self.force, self.built = os.cpu_count(), True, set()
        translated = cythonize(
            self.extensions, build_dir=self.build_temp, force=True, compiler_directives=DIRECTIVES
        )
        for module, translation in zip(self.extensions, translated, strict=True):
            module.sources = translation.sources
        super().run()
        if len(self.built) == len(self.extensions):
            stamp = Path(self.get_ext_fullpath("glcore.base.color")).with_name(compiled["STAMP_NAME"])
            stamp.write_text(compiled["fingerprint"](), "ascii")

    def build_extension(self, module):
        module.extra_compile_args = [] if self.compiler.compiler_type == "msvc" else GCC_FLAGS
        if module.name == "glcore.render.canvas":  # A class made from a spec lets tests patch its methods.
            module.define_macros = [("CYTHON_USE_TYPE_SPECS", "1")]
        super().build_extension(module)
        self.built.add(module.name)


setup(
    ext_modules=[
        Extension(name, [source.as_posix()], optional=True) for name, source in compiled["SOURCES"].items()
    ],
    cmdclass={"build_ext": BuildHotModules},
)
