"""The synthesiser, the mixer and the output device."""

SAMPLE_RATE = 48_000
STEP_SAMPLES = SAMPLE_RATE // 60
