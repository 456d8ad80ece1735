"""The race's scenes in each library, written in that library's fastest documented way.

Each module has a `Stage` with `clear`, `finish` and `read`, and `SCENES`, whose functions take
(stage, watch, count). Data is put into the library's favourite form outside the timed block. A library
sits out a scene that measures a feature which it lacks, and nobody writes to GPU buffers directly.
"""

# Environment variables, because the libraries read some of them while being imported.
SETTINGS = {
    "PYGLET_DEBUG_GL": "0",  # Otherwise pyglet, and arcade on top of it, check every GL call for errors.
    "SDL_RENDER_DRIVER": "opengl",
    "SDL_RENDER_BATCHING": "1",  # Naming a driver turns batching off unless it is asked for.
    "SDL_RENDER_SCALE_QUALITY": "linear",  # As all of the others filter.
}
