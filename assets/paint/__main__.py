"""Repaint the bundled art: `python -m glcore.assets.paint [NAME...]`."""

import argparse
import importlib
import pkgutil
from pathlib import Path

PACKAGE = "glcore.assets.paint"


def main() -> None:
    """Run `paint()` of the named modules, or of every module that has one."""
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    modules = {m.name: importlib.import_module(f"{PACKAGE}.{m.name}") for m in found if m.name != "__main__"}
    painters = {name: module.paint for name, module in modules.items() if hasattr(module, "paint")}
    choices = ", ".join(painters)
    parser = argparse.ArgumentParser(prog=f"python -m {PACKAGE}", description="Repaint the bundled art.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {choices}; all by default")
    names = parser.parse_args().names or list(painters)
    for name in names:
        if name not in painters:
            parser.error(f"there is no art named {name!r}; choose from {choices}")
    for name in names:
        painters[name]()
        print(f"painted {name}")


if __name__ == "__main__":
    main()
