"""PyInstaller runs this before the program's script, and in the same namespace, so it binds no name."""

__import__("importlib").import_module("glcore.cli.pack.startup").start()
