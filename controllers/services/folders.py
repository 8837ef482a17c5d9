"""Where a user's data and preferences are kept."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths

if TYPE_CHECKING:
    from funfair.controllers.services.data_move import DataMove

_NAME = "funfair"
_DATA = QStandardPaths.StandardLocation.GenericDataLocation
_CONFIG = QStandardPaths.StandardLocation.GenericConfigLocation


def data_folder() -> Path:
    """Return the folder of progress, own levels and the log."""
    return _folder(_DATA)


def preferences_folder() -> Path:
    """Return the folder of the preferences."""
    return _folder(_CONFIG)


def latest_move() -> "DataMove | None":
    """Return how this program's move to the roaming profile went, if there was anything to move."""
    roaming = _roaming_folder()
    return _move_once(_qt_folder(_DATA), roaming) if roaming else None


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    home = os.environ.get("FUNFAIR_HOME")
    if home:
        return Path(home).expanduser().absolute()
    move = latest_move()
    if move is not None and move.error is not None:
        return move.old
    return _roaming_folder() or _qt_folder(location)


def _qt_folder(location: QStandardPaths.StandardLocation) -> Path:
    """Return Funfair's folder in one of Qt's locations. On Windows both are `AppData/Local`."""
    return Path(QStandardPaths.writableLocation(location)) / _NAME


def _roaming_folder() -> Path | None:
    """Return the folder that follows a Windows user from computer to computer, if it is wanted.

    Qt's only roaming location, `AppDataLocation`, changes with the name of the running application.
    """
    profile = os.environ.get("APPDATA")
    if sys.platform == "win32" and profile and not os.environ.get("FUNFAIR_HOME"):
        return Path(profile) / _NAME
    return None


@cache  # a program keeps to one folder for as long as it runs
def _move_once(old: Path, new: Path) -> "DataMove | None":
    from funfair.models.storage.moving import has_data_to_move  # only Windows needs it

    if not has_data_to_move(old, new):
        return None
    from funfair.controllers.services.data_move import DataMove

    move = DataMove(old, new)
    move.run()
    return move
