"""The window and its events: the only importer of glfw."""
