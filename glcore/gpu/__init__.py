"""Contexts, programs, buffers and framebuffers: the only importer of moderngl."""
