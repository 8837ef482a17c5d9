"""The move of a Windows user's data from `AppData/Local` to their roaming profile."""

import os
import re
from errno import EACCES, EBUSY
from pathlib import Path

from PySide6.QtCore import QLockFile, QSettings

from funfair.controllers.services.notices import Notices, Topic
from funfair.models.i18n.translation import tr, translatable
from funfair.models.players.merging import RosterMerger
from funfair.models.players.player import FIRST_PLAYER, Player
from funfair.models.players.roster import Roster
from funfair.models.storage.files import reason
from funfair.models.storage.merging import Merger
from funfair.models.storage.moving import LOCK_NAME, move_data
from funfair.models.storage.store import StoreTrouble

_PREFERENCES = "preferences.ini"
_PLAYERS_KEY = re.compile(r"player-([0-9]+)/(.*)")
_SHARED_KEYS = ("version", "geometry", "last_folder", "last_player")


class DataMove:
    """One try at moving the data.

    Attributes:
        error: Why the data is still in the `old` folder, if it is.
    """

    def __init__(self, old: Path, new: Path) -> None:
        self.old = old
        self.error: OSError | None = None
        self._new = new
        self._spares: list[Player] = []
        self._damaged_stores: list[str] = []

    def run(self) -> None:
        """Move the data, after waiting for any other launch that is doing so."""
        lock = QLockFile(str(self.old / LOCK_NAME))
        try:
            if not lock.lock():
                raise _cannot_write(self.old)
            _check_no_open_work(self.old)
            move_data(self.old, self._copy_from)
        except OSError as error:
            self.error = error
        finally:
            lock.unlock()

    def tell(self, notices: Notices) -> None:
        """Say what the user needs to know. A move that went smoothly needs no word."""
        if self.error is not None:
            message = tr(
                "Your work stays on this computer for now, as it can't be moved to {folder} "
                "({reason}). Funfair will try again at its next start."
            )
            text = message.format(folder=self._new, reason=reason(self.error).rstrip("."))
            notices.tell(text, Topic.DATA_MOVE, lasting=True)
        elif self._spares:
            message = tr(
                "This computer had other games in progress, or a Reset to undo. To reach them, "
                "bring back {} in “Who's playing?”."
            )
            names = ", ".join(spare.shown_name for spare in self._spares)
            notices.tell(message.format(names), Topic.DATA_MOVE, lasting=True)
        for path in self._damaged_stores:
            notices.tell_store_trouble(StoreTrouble.SET_ASIDE, path)
        self._spares.clear()  # the next player's window needn't say these again
        self._damaged_stores.clear()

    def _copy_from(self, gathered: Path) -> None:
        files = Merger(self.old, gathered, self._new)
        players = RosterMerger(_roster_in(gathered), _roster_in(self._new), files)
        try:
            players.run()
            _add_preferences(gathered, self._new, files, players.numbers)
        except OSError:
            files.take_back()
            raise
        finally:
            self._damaged_stores += files.damaged_stores
        self._spares += players.spares


def _check_no_open_work(old: Path) -> None:
    """Raise `OSError` if a window that uses the old folder has unsaved work: see `RecoveryCopy`."""
    for path in (*old.glob("recovery/*.lock"), *old.glob("players/*/recovery/*.lock")):
        lock = QLockFile(str(path))
        if not lock.tryLock(0):
            raise OSError(EBUSY, translatable("another Funfair window has unsaved work"))
        lock.unlock()


def _settings_in(folder: Path) -> QSettings:
    return QSettings(str(folder / _PREFERENCES), QSettings.Format.IniFormat)


def _roster_in(folder: Path) -> Roster:
    return Roster(folder, str(_settings_in(folder).value("signature", "", str)))


def _add_preferences(gathered: Path, new: Path, files: Merger, numbers: dict[int, int]) -> None:
    """Take each preference that the new folder lacks, and both lists of recent files."""
    source = _settings_in(gathered)
    target = _settings_in(new)
    for key in source.allKeys():
        new_key = _renumbered(key, numbers)
        if new_key is None:
            continue
        if key.endswith("recent_files"):
            paths = _texts(target, new_key) + [files.new_path(path) for path in _texts(source, key)]
            target.setValue(new_key, list(dict.fromkeys(paths)))
        elif target.contains(new_key):
            continue
        elif key == "last_folder":
            target.setValue(key, files.new_path(str(source.value(key))))
        elif key == "last_player":
            by_text = {str(old_number): number for old_number, number in numbers.items()}
            target.setValue(key, by_text.get(str(source.value(key)), FIRST_PLAYER))
        else:
            target.setValue(new_key, source.value(key))
    target.sync()
    if QSettings.Status.AccessError in (source.status(), target.status()):
        raise _cannot_write(new)


def _renumbered(key: str, numbers: dict[int, int]) -> str | None:
    """Return a preference's key for its player's new number (see `Preferences`), if it has one."""
    if key == "signature":  # it can name only a first player
        return key if numbers[FIRST_PLAYER] == FIRST_PLAYER else None
    if key in _SHARED_KEYS:
        return key
    match = _PLAYERS_KEY.fullmatch(key)
    old_number = int(match[1]) if match else FIRST_PLAYER
    name = match[2] if match else key
    if old_number not in numbers:  # their folder was deleted by hand
        return None
    number = numbers[old_number]
    return name if number == FIRST_PLAYER else f"player-{number}/{name}"


def _texts(settings: QSettings, key: str) -> list[str]:
    values = settings.value(key, [], list)
    return [str(value) for value in values] if isinstance(values, list) else []


def _cannot_write(folder: Path) -> OSError:
    return PermissionError(EACCES, os.strerror(EACCES), str(folder))
