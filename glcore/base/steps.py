"""The fixed step of game time, which the loop, the tasks and the sound all count in."""

STEPS_PER_SECOND = 60
STEP_SECONDS = 1 / STEPS_PER_SECOND
# Thirty sixtieths do not add up to exactly 0.5, and that must not cost a step.
TIME_TOLERANCE = 1e-9
