"""Times every drawing call with ordinary arguments and at three sizes, to find cliffs."""
