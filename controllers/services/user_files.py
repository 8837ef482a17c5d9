"""Reads and writes the user's files, without ever replacing other work."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.preferences import Preferences
from funfair.models.documents.document import DocumentReader
from funfair.models.documents.overwriting import is_one_of, role_of
from funfair.models.i18n.translation import tr
from funfair.models.players.roster import Roster
from funfair.models.storage.files import reason, write_atomically
from funfair.views.shell import dialogs

MAX_RECENT_FILES = 10


class UserFiles:
    """The file dialogs, the Recent menu's list, and careful writing.

    Attributes:
        folder: Funfair's own folder, which holds My Levels and the packs for all the players.
        player_folder: The folder of what is the current player's alone.
        read_document: Reads any of the app's files from its text.
    """

    def __init__(
        self,
        window: QWidget,
        read_document: DocumentReader,
        preferences: Preferences,
        notices: Notices,
        roster: Roster,
    ) -> None:
        self.folder = roster.data_folder
        self.player_folder = roster.folder_of(preferences.player)
        self.read_document = read_document
        self._window = window
        self._preferences = preferences
        self._notices = notices
        self._roster = roster

    def last_folder(self) -> Path:
        """Return the folder in which file dialogs start."""
        return Path(self._preferences.last_folder or Path.cwd())

    def remember_file(self, path: Path) -> None:
        """Put a file at the top of the Recent menu."""
        name = str(path.absolute())
        others = [other for other in self._preferences.recent_files if other != name]
        self._preferences.recent_files = [name, *others][:MAX_RECENT_FILES]
        if not path.is_relative_to(self.folder):  # nobody would look there for a file to send
            self._preferences.last_folder = str(path.absolute().parent)

    def choose_file_to_save(self, title: str, name: str) -> Path | None:
        """Ask where to save a file, suggesting a name."""
        return dialogs.choose_file_to_save(self._window, title, self.last_folder() / name)

    def save_as(
        self, title: str, name: str, contents: str | bytes, role: str, inputs: Iterable[Path] = ()
    ) -> Path | None:
        """Ask where to save a file of some role, save it, and return where if that was done."""
        data = contents.encode() if isinstance(contents, str) else contents
        path = self.choose_file_to_save(title, name)
        if path is None:
            return None
        refusal = self.would_replace_work(path, role, inputs)
        if refusal:
            self._notices.tell(refusal, Topic.NOT_SAVED)
            return None
        if not self.write_file(path, data):
            return None
        self.remember_file(path)
        return path

    def would_replace_work(self, path: Path, writing: str = "", inputs: Iterable[Path] = ()) -> str:
        """Return a refusal if a file is an input, or holds another role than is being written."""
        role = role_of(path, self.read_document)
        if role is None or role == writing:
            return self.would_replace_input(path, inputs)
        role_names = {
            "animation": tr("an animation"),
            "level": tr("a level"),
            "replay": tr("a replay"),
            "pack": tr("a pack"),
            "results": tr("someone's results"),
        }
        refusal = tr("{} holds {}, which would be lost. Choose another name.")
        return refusal.format(path.name, role_names[role])

    def would_replace_input(self, path: Path, inputs: Iterable[Path]) -> str:
        """Return a refusal if a path leads to one of some files, or to a player's store."""
        if is_one_of(path, [*inputs, *self._roster.files_in_use()]):
            refusal = tr("{} is one of the files in use, and would be lost. Choose another name.")
            return refusal.format(path.name)
        return ""

    def write_file(self, path: Path, data: bytes) -> bool:
        """Save a file wholly or not at all, and say why if not."""
        try:
            if path.is_relative_to(self.folder):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        except OSError as error:
            message = tr("{file} was not saved: {reason}. Whatever was there is unharmed.")
            self._notices.tell(message.format(file=path, reason=reason(error)), Topic.NOT_SAVED)
            return False
        self._notices.withdraw(Topic.NOT_SAVED)
        return True
