"""The base of the errors that glcore defines."""


class GlcoreError(Exception):
    """A failure that is neither a wrong argument nor a missing file. The message gives the way out."""
