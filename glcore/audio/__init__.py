"""The synthesiser, the mixer and the output device."""

from glcore.base.steps import STEPS_PER_SECOND

SAMPLE_RATE = 48_000
STEP_SAMPLES = SAMPLE_RATE // STEPS_PER_SECOND
