"""The music and effects."""

from glcore import Song
from glcore.assets import FOLDER


def _song(name: str) -> Song:
    return Song(FOLDER / "music" / "racer" / f"{name}.mml")


TITLE, RACE, RESULTS = map(_song, ("title", "race", "results"))
COUNTDOWN, GO, CHECKPOINT, LAP, BEST_LAP = map(_song, ("countdown", "go", "checkpoint", "lap", "best_lap"))
ENGINE, SKID, BUMP = map(_song, ("engine", "skid", "wall_bump"))
MENU_MOVE, MENU_SELECT = map(_song, ("menu_move", "menu_select"))
