"""The title, the race with its pause, and the results."""
