"""The title, the race with its pause, the results and the options."""
