"""Courses, the car, the race and its records. Nothing here draws or sounds."""
