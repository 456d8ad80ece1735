"""The window and its events: the only importer of glfw."""

# `glcore.events` is looked up as an attribute of this package, which it is only once imported.
from glcore.window import events as events
