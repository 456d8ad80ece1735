"""The synthesiser, the mixer and the output device."""
