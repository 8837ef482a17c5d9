"""Shows other windows who is playing in this one, so that they don't remove that player.

A mark is a lock in the system's folder of temporary files. In the player's own folder, one that a
crash had left could roam to another computer, which has no way to tell that its window has gone.
"""

import hashlib
import os
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile

from funfair.controllers.services.recovery import take_lock
from funfair.models.players.roster import Roster


class OpenMark:
    """One window's mark, which also looks for the others'."""

    def __init__(self, roster: Roster, number: int) -> None:
        self._roster = roster
        self._path = Path(QDir.tempPath(), self._name(number, os.urandom(6).hex()))
        self._lock: QLockFile | None = None

    def put_up(self) -> None:
        """Mark the player as playing, until `take_down` or the end of this process."""
        self._lock = take_lock(self._path)

    def take_down(self) -> None:
        """Remove the mark, if it is up."""
        if self._lock is not None:
            self._lock.unlock()
        self._lock = None

    def has_other_window(self, number: int) -> bool:
        """Return whether another window has marked a player. Marks left by a crash are cleared."""
        for path in self._path.parent.glob(self._name(number, "*")):
            if path != self._path:
                lock = take_lock(path)
                if lock is None:
                    return True
                lock.unlock()
        return False

    def _name(self, number: int, window: str) -> str:
        digest = hashlib.sha256(os.fsencode(self._roster.folder_of(number))).hexdigest()
        return f"funfair-{digest[:16]}-{window}.lock"
