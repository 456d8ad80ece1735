"""What the command prints when something goes wrong."""

import sys
import traceback
from types import FrameType

from glcore.base.errors import GlcoreError

# Code that only passes an error along, between the game and glcore.
_GO_BETWEENS = sys.stdlib_module_names | {"PIL", "lazy_loader", "numpy"}


def explain(error: Exception) -> str:
    """One line if glcore refused something, or the game's own traceback if the game is at fault."""
    frames = list(traceback.walk_tb(error.__traceback__))
    owners = [_package(frame) for frame, _ in frames]
    theirs = [i for i, owner in enumerate(owners) if owner != "glcore" and owner not in _GO_BETWEENS]
    raised_by_glcore = not theirs or "glcore" in owners[theirs[-1] :]

    if isinstance(error, GlcoreError) or (
        raised_by_glcore and isinstance(error, OSError | TypeError | ValueError)
    ):
        message = f"glcore: {error}"
        if theirs:
            frame, line = frames[theirs[-1]]
            message += f"\n  at {frame.f_code.co_filename}, line {line}, in {frame.f_code.co_name}"
        return message

    # A syntax error has no frame of the game's, but names the line itself.
    skipped = theirs[0] if theirs else len(frames) if isinstance(error, SyntaxError) else 0
    trace = error.__traceback__
    for _ in range(skipped):
        trace = trace and trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace)).rstrip()


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]
