"""The bundled games' art and music, for a game that imports `glcore.assets`."""

from glcore.cli.pack import library

datas = library.data_in("assets", "paint", "template")
