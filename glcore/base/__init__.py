"""Errors, argument checks, colours and files: what every other package may use."""
