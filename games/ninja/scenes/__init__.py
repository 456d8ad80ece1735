"""The title, a mission with its pause, the two ways that one ends, and the options."""
