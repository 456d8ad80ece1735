"""The title, a mission with its pause, and the two ways that one ends."""
