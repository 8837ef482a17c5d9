"""The file that an editor works on: saving, prompting, recovery, and changes on disk."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from funfair.controllers.services.file_watcher import FileWatcher
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.recovery import RecoveryCopy, UnsavedWork
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason
from funfair.models.text.decoding import TextFile, read_text_file, with_plain_newlines
from funfair.models.text.problems import ReadError

_RECOVERY_MILLISECONDS = 1000
# These stand in for the digest of a file whose text can't be had.
_MISSING = "missing"
_UNREADABLE = "unreadable"


class FileEditor(Protocol):
    """An editor, as its `EditedFile` sees it."""

    def text(self) -> str:
        """Return the work as the text of a file, with whatever is being typed."""

    def last_good_text(self) -> str:
        """Return the work without any typing that can't be read."""

    def replace_text(self, text: str) -> bool:
        """Show a text from the disk in place of the work, and return whether it could be read."""

    def work_name(self) -> str:
        """Return the name by which questions and notices call the work."""

    def may_save(self) -> bool:
        """Return whether the work is fit to be saved. This is asked before each save."""

    def place_to_save(self) -> Path | None:
        """Return where Save goes, or None if the user must be asked."""

    def input_files(self) -> Iterable[Path]:
        """Return the other files that the work is made from, which no save may replace."""


class EditedFile(QObject):
    """The file of a `FileEditor`, which calls `touch` whenever its work changes.

    Three rules keep work safe. Whatever the file doesn't hold counts as unsaved. A save replaces
    only the text that the work began from, or else asks. A save alters only the lines that were
    edited, or else asks.

    Attributes:
        changed: Emitted when the name, or whether there are unsaved edits, may have changed.
        saved: Emitted after each save.
        text_mended: Emitted before that, if `prepare_save` changed the text, with the new text.
        modified: Whether the work differs from what its file holds.
        original: The file as it was when the work began, or was last saved.
        sources: The files that the work was imported from, which no save may replace.
        recovery: Keeps the work, and any files that it has no folder for, through a crash.
        prepare_save: Gets a place ready for the work. It returns the text to write there, or None
            if the work can't be saved there. By default the text is the editor's.
    """

    changed = Signal()
    saved = Signal()
    text_mended = Signal(str)

    def __init__(
        self,
        parent: QObject,
        editor: FileEditor,
        tab_name: str,
        files: UserFiles,
        notices: Notices,
        questions: Questions,
    ) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.name = ""
        self.modified = False
        self.original = TextFile("")
        self.sources: list[Path] = []
        self.recovery = RecoveryCopy(files.player_folder, tab_name)
        self.prepare_save: Callable[[Path], str | None] = lambda _: editor.text()
        self._editor = editor
        self._tab_name = tab_name
        self._files = files
        self._notices = notices
        self._questions = questions
        self._has_warned = False
        self._unedited_text: str | None = None  # the editor's, when it last matched the file
        self._base_digest = ""  # of the text that the work began from, which a save may replace
        self._disk_digest = ""  # of the text that the file held when it was last read
        self._recovery_timer = QTimer(self, singleShot=True, interval=_RECOVERY_MILLISECONDS)
        self._recovery_timer.timeout.connect(self.keep_copy)
        self._watcher = FileWatcher(self)
        self._watcher.disturbed.connect(self.look_at_disk)

    def title(self) -> str:
        """Return the name, marked if there are unsaved edits."""
        return f"{self.name} •" if self.modified else self.name

    def begin(self, file: TextFile, path: Path | None, name: str = "") -> None:
        """Start on a file, once the editor shows it."""
        self._unedited_text = self._editor.text()
        self._base_digest = _digest(file.text)
        self._disk_digest = self._base_digest
        self.recovery.discard()
        self._tell("")
        self._adopt(file, path, name, modified=False)

    def rebase(self, file: TextFile) -> None:
        """Take a text that Funfair has just written to the file as the one that is being edited."""
        self.original = file
        self._unedited_text = file.text
        self._base_digest = _digest(file.text)
        self._disk_digest = self._base_digest
        self.touch()

    def recover(self, show: Callable[[UnsavedWork], None] | None = None) -> UnsavedWork | None:
        """Take up what a crash left unsaved, and return it.

        `show` puts it in the editor at once, for an editor whose work is named by what it holds.
        """
        unsaved = self.recovery.adopt_orphan()
        if unsaved is None:
            return None
        self._adopt(unsaved.file, unsaved.path, unsaved.name, modified=True)
        self.sources = list(unsaved.sources)
        self._unedited_text = None
        self._base_digest = unsaved.base
        self._disk_digest, on_disk = self._read_disk()
        if on_disk is not None and self._disk_digest == self._base_digest:
            self.original = on_disk
        if show is not None:
            show(unsaved)
        self._tell_of_recovery()
        return unsaved

    def detach(self, name: str = "") -> None:
        """Forget the file: the work is now something else, and unsaved."""
        self._unedited_text = None
        self._adopt(TextFile(""), None, name, modified=False)
        self.touch()

    def touch(self) -> None:
        """Note an edit."""
        has_changed_on_disk = self.path is not None and self._disk_digest != self._base_digest
        modified = has_changed_on_disk or self._editor.text() != self._unedited_text
        if modified != self.modified:
            self.modified = modified
            self.changed.emit()
        if not self._recovery_timer.isActive():  # steady typing must not put the copy off
            self._recovery_timer.start()

    def keep_copy(self) -> None:
        """Bring the recovery copy up to date."""
        if not self.modified:
            self.recovery.discard()
            return
        file = TextFile(self._editor.text(), self.original.style)
        last_good_text = self._editor.last_good_text()
        if last_good_text == file.text:
            last_good_text = ""  # the copy needn't hold the same text twice
        unsaved = UnsavedWork(
            file, self.path, self._base_digest, last_good_text, self.name, tuple(self.sources)
        )
        try:
            self.recovery.keep(unsaved)
        except OSError as error:
            message = tr("Funfair can't keep a recovery copy of your work ({}). Save often.")
            if not self._has_warned:
                self._has_warned = True
                self._tell(message.format(reason(error)))

    def save(self) -> bool:
        """Save, asking where if need be; return whether it was saved."""
        if not self._editor.may_save():
            return False
        path = self._editor.place_to_save() or self.ask_for_path()
        if path is not None and path == self.path:
            path = self._place_that_loses_nothing()
        return self._write(path)

    def save_as(self) -> bool:
        """Save under another name, and go on with that file; return whether it was saved."""
        if not self._editor.may_save():
            return False
        return self._write(self.ask_for_path())

    def save_copy(self) -> Path | None:
        """Write the work somewhere else, and return where. Later saves go where they did."""
        if not self._editor.may_save():
            return None
        path = self.ask_for_path(self.name)
        if path is None:
            return None
        if path.absolute() == self.path:
            return path if self._write(path) else None
        return path if self._write_text(path, self._editor.text()) else None

    def ask_for_path(self, suggested: str = "") -> Path | None:
        """Ask where to save. An input file is refused; the dialog asks before replacing others."""
        name = suggested or str(self.path or self.name)
        path = self._files.choose_file_to_save(tr("Save As"), name)
        if path is None:
            return None
        inputs = [*self._editor.input_files(), *self.sources]
        if refusal := self._files.would_replace_input(path, inputs):
            self._notices.tell(refusal, Topic.NOT_SAVED)
            return None
        return path

    def may_discard(self) -> bool:
        """Return whether the work may be replaced or closed, asking first if it is unsaved."""
        if not self.modified:
            self.look_at_disk()  # the file may have gone this moment
        if not self.modified:
            return True
        if self.path is not None and self._disk_digest == _MISSING:
            question = tr("{} is no longer on disk.")
            discard = tr("Discard it")
        else:
            question = tr("{} has changes that aren't saved.")
            discard = tr("Discard them")
        answers = {"save": tr("Save"), "discard": discard, "cancel": tr("Cancel")}
        answer = self._questions.ask(question.format(self._editor.work_name()), answers)
        if answer == "save":
            return self.save()
        return answer == "discard"

    def look_at_disk(self) -> None:
        """Take up what another program has done to the file, asking first if there are edits."""
        digest, file = self._read_disk()
        if self.path is None or digest == self._disk_digest:
            return
        self._disk_digest = digest
        if digest == self._base_digest:
            self._tell("")
        elif digest == _MISSING:
            self._tell_about_work(tr("{} has been deleted or moved. Save, to keep it."))
        elif file and self._editor.text() != self._unedited_text and not self._wants_reload():
            # A save will ask again, since someone who was typing may have answered unawares.
            self._tell_about_work(tr("{} has changed on disk, and your edits are kept."))
        elif file and self._editor.replace_text(file.text):
            self.begin(file, self.path)
            return
        else:
            self._tell_about_work(tr("{} has changed on disk, and can't be read now."))
        self.touch()

    def close(self) -> None:
        """Stop watching, and drop the recovery copy: the user has had their say."""
        self.recovery.discard_all()
        self._adopt(self.original, None, self.name, modified=False)

    def _place_that_loses_nothing(self) -> Path | None:
        """Return the file's own path, unless it holds something newer that the user wants."""
        digest, _ = self._read_disk()
        if digest in (self._base_digest, _MISSING):
            return self.path
        if self._base_digest:
            question = tr("{} has changed on disk since you began on it.")
        else:
            question = tr("{} may have changed on disk.")
        answer = self._questions.ask(
            question.format(self._editor.work_name()),
            {"elsewhere": tr("Save As…"), "replace": tr("Replace it"), "cancel": tr("Cancel")},
        )
        if answer == "elsewhere":
            return self.ask_for_path()
        return self.path if answer == "replace" else None

    def _write(self, path: Path | None) -> bool:
        """Save to a file and go on with that file; return whether it was saved."""
        self._watcher.renew()  # or the work could be saved into a folder that is about to go
        if path is None:
            return False
        text = self.prepare_save(path)
        written = None if text is None else self._write_text(path, text)
        if written is None:
            return False
        self._files.remember_file(path)
        if text != self._editor.text():
            self.text_mended.emit(text)
        self.begin(written, path.absolute())
        self.saved.emit()
        return True

    def _write_text(self, path: Path, text: str) -> TextFile | None:
        """Write the work to a file, and return what was written, if anything was."""
        from funfair.controllers.services.careful_saving import file_to_save  # not for start-up

        file = file_to_save(self._questions, self._editor.work_name(), self.original, text)
        if file is None or not self._files.write_file(path, file.data):
            return None
        return file

    def _adopt(self, original: TextFile, path: Path | None, name: str, modified: bool) -> None:
        self.original = original
        self.path = path
        self.modified = modified
        if path is not None:
            self.name = path.name
        else:
            self.name = name or tr("untitled.txt")
        self._recovery_timer.stop()
        self._watcher.watch(path)
        self.changed.emit()

    def _read_disk(self) -> tuple[str, TextFile | None]:
        """Return the digest of what the file holds now, and the file if it can be read."""
        try:
            if self.path is None or not self.path.is_file():
                return _MISSING, None
            file = read_text_file(self.path)
        except (ReadError, OSError):
            return _UNREADABLE, None
        return _digest(file.text), file

    def _wants_reload(self) -> bool:
        answer = self._questions.ask(
            tr("{} has changed on disk, and you have unsaved edits here.").format(
                self._editor.work_name()
            ),
            {"reload": tr("Reload, losing my edits"), "keep": tr("Keep my edits")},
            default="keep",
        )
        return answer == "reload"

    def _tell_of_recovery(self) -> None:
        sentences = [
            tr("Funfair didn't close properly. Your unsaved work on {} has been recovered.")
        ]
        if self._base_digest and self._disk_digest not in (self._base_digest, _MISSING):
            sentences.append(tr("The file itself has changed since."))
        if self.recovery.count_orphans():
            sentences.append(tr("There is more, which the next start will bring back."))
        self._tell_about_work(" ".join(sentences))

    def _tell_about_work(self, message: str) -> None:
        """Show a notice whose `{}` stands for the work's name."""
        self._tell(message.format(self._editor.work_name()))

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.EDITED_FILE, tab=self._tab_name)


def _digest(text: str) -> str:
    return hashlib.sha256(with_plain_newlines(text).encode(errors="replace")).hexdigest()
