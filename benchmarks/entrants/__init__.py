"""The race's scenes in each library, written in that library's fastest documented way.

Each module has a `Stage` with `clear`, `finish` and `read`, and `SCENES`, whose functions take
(stage, watch, count). Data is put into the library's favourite form outside the timed block. A library
sits out a scene that measures a feature which it lacks, and nobody writes to GPU buffers directly.
"""
