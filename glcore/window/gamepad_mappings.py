"""Which of a pad's buttons and axes is which, as lines in SDL's format."""

import logging
import os
import re
from pathlib import Path

from glcore.base.errors import GlcoreError
from glcore.base.files import read_file

VARIABLE = "SDL_GAMECONTROLLERCONFIG"
TABLE = Path(__file__).with_name("gamepad_table") / "gamecontrollerdb.txt"

_MAX_FILE_BYTES = 16 << 20
_MAPPING = re.compile(r"[0-9a-fA-F]{32},[^,]*,.*:.*")
_HALF_AXIS = re.compile(r",([+-]\w+):")
_AS_D_PAD = {"-leftx": "dpleft", "+leftx": "dpright", "-lefty": "dpup", "+lefty": "dpdown"}

_log = logging.getLogger("glcore")


def mappings() -> str:
    """The community's table, and then the player's own lines, which win. GLFW skips other systems' lines."""
    own = _own_lines(_own_file(), f"{VARIABLE}_FILE") + _own_lines(os.environ.get(VARIABLE, ""), VARIABLE)
    text = "\n".join([TABLE.read_text("utf-8"), *own])
    # GLFW drops a whole line that makes a stick out of buttons, as a Joy-Con's does. It skips unknown fields.
    return _HALF_AXIS.sub(lambda field: f",{_AS_D_PAD.get(field[1], 'unused')}:", text)


def warn_unmapped(name: str, guid: str) -> None:
    """Tell the player why a pad does nothing."""
    _log.warning(
        "the gamepad %r (%s) has no mapping, so games cannot read it; "
        "put a line for it in the environment variable %s",
        *(name, guid, VARIABLE),
    )


def _own_file() -> str:
    if not (path := os.environ.get(f"{VARIABLE}_FILE")):
        return ""
    try:
        return read_file(Path(path), "table of gamepads", _MAX_FILE_BYTES).decode("utf-8-sig", "replace")
    except (OSError, GlcoreError) as error:
        _log.warning("%s_FILE is ignored: %s", VARIABLE, error)
        return ""


def _own_lines(text: str, source: str) -> list[str]:
    lines = [line.strip() for line in text.encode(errors="replace").decode().splitlines()]
    lines = [line for line in lines if line and not line.startswith(("#", "xinput,", "default,"))]
    if wrong := [line for line in lines if not _MAPPING.fullmatch(line)]:
        _log.warning(
            "%s has %d unusable line(s), such as %.60r; write a 32-digit id, a name, and a:b0,b:b1,...",
            *(source, len(wrong), wrong[0]),
        )
    # Since version 2.26, SDL puts a checksum of the pad's name in its id, where GLFW has zeros.
    return [f"{line[:4]}0000{line[8:]}" for line in lines if _MAPPING.fullmatch(line)]
