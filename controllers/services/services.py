"""What the window lends to its tabs."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from attrs import define, field

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.services.keys import KeyMap
from funfair.controllers.services.preferences import Preferences, data_folder
from funfair.models.documents.document import DocumentReader
from funfair.models.documents.overwriting import is_one_of, role_of
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.realtime.chance import SEED_LIMIT
from funfair.models.storage.files import reason, write_atomically
from funfair.models.storage.store import Store, StoreTrouble
from funfair.models.text.problems import Problem
from funfair.views.input.pad_names import PadNames, pad_help, pad_names
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command
from funfair.views.shell.notices import Notice
from funfair.views.shell.window import MainWindow

if TYPE_CHECKING:
    from funfair.controllers.services.sounds import Sounds

MAX_RECENT_FILES = 10
_STORE_NAME = "progress.sqlite3"


class ExportCall(Protocol):
    """Opens the export dialog on a value of the current tab."""

    def __call__(self, value: object, name: str, frame: int = 1) -> None:
        """Suggest a file name, and a frame for a still."""


@define(slots=False, eq=False)
class Services:
    """The store, preferences, keys, notices and file dialogs, and what the window can be asked.

    Attributes:
        read_document: Reads any of the app's files from its text.
        open_file: Shows a file in its tab.
        run_command: Does what a line of the menus does, if that is possible just now.
    """

    _window: MainWindow
    read_document: DocumentReader
    open_file: Callable[[Path], None]
    run_command: Callable[[Command], None]
    export: ExportCall
    folder: Path = field(init=False, factory=data_folder)
    preferences: Preferences = field(init=False, factory=Preferences)

    def __attrs_post_init__(self) -> None:
        self._sounds: Sounds | None = None
        self._send_checks: list[Callable[[object], bool]] = []
        self.keys = KeyMap(self.preferences.keys)
        self.gamepads = Gamepads(self._window)
        self.store = Store(self.folder / _STORE_NAME, self._store_trouble)

    def tell(
        self, text: str, topic: str = "", tab: str = "", lasting: bool = False, good: bool = False
    ) -> None:
        """Show a `Notice`, in place of any on the same topic. Empty text withdraws that one."""
        self._window.notices.tell(Notice(text, tab, lasting, good), topic)

    def tell_warnings(self, name: str, warnings: Sequence[Problem]) -> None:
        """Say what was wrong with a text that was read all the same."""
        if warnings:
            first = warnings[0]
            others = len(warnings) - 1
            text = tr("{}, line {}: {}").format(name, first.line, first.message)
            text += "" if text.endswith("?") else "."
            more = (
                tr_n(
                    "And {} more: 'funfair check' lists them.",
                    "And {} more: 'funfair check' lists them.",
                    others,
                ).format(others)
                if others
                else ""
            )
            self.tell(f"{text} {more}".strip(), "open")

    def pad_names(self) -> PadNames | None:
        """Return the buttons for a prompt to name, if a pad is in use rather than the keys."""
        pad = self.gamepads.in_use
        return pad_names(pad.family, self.gamepads.players) if pad else None

    def pad_help(self) -> dialogs.HelpSections:
        """Return what to add to a game's help, if a pad is in use."""
        pad = self.pad_names()
        return [(tr("Gamepad"), pad_help(pad))] if pad else []

    def ask(self, question: str, answers: Mapping[str, str], default: str = "") -> str:
        """Ask a question, and return the name of the answer. Esc gives the last."""
        return dialogs.ask(self._window, question, answers, default)

    def check_before_sending(self, check: Callable[[object], bool]) -> None:
        """Give a function a say in `may_send`."""
        self._send_checks.append(check)

    def may_send(self, sent: object) -> bool:
        """Return whether a level or replay may leave the app, asking if it lacks unsaved edits."""
        return all(check(sent) for check in self._send_checks)

    @property
    def sounds(self) -> "Sounds":
        """Plays the effects and the music. It is built on first use."""
        if self._sounds is None:
            from funfair.controllers.services.sounds import Sounds

            self._sounds = Sounds(self._window, self.preferences)
        return self._sounds

    def play_music(self, piece: str) -> None:
        """Play a piece, or none, which needs no speaker."""
        if piece or self._sounds is not None:
            self.sounds.play_music(piece)

    def close(self) -> None:
        """Stop any sound, and write what is not yet on disk."""
        if self._sounds is not None:
            self._sounds.close()
        self.gamepads.close()
        self.store.flush()
        self.preferences.settings.sync()

    def new_seed(self) -> int:
        """Return a seed for a new game."""
        return random.randrange(SEED_LIMIT)

    def last_folder(self) -> Path:
        """Return the folder in which file dialogs start."""
        return Path(self.preferences.last_folder or Path.cwd())

    def remember_file(self, path: Path) -> None:
        """Put a file at the top of the Recent menu."""
        name = str(path.absolute())
        others = [other for other in self.preferences.recent_files if other != name]
        self.preferences.recent_files = [name, *others][:MAX_RECENT_FILES]
        if not path.is_relative_to(self.folder):  # nobody would look there for a file to send
            self.preferences.last_folder = str(path.absolute().parent)

    def choose_file_to_save(self, title: str, name: str) -> Path | None:
        """Ask where to save a file, suggesting a name."""
        return dialogs.choose_file_to_save(self._window, title, self.last_folder() / name)

    def save_as(
        self, title: str, name: str, contents: str | bytes, role: str, inputs: Iterable[Path] = ()
    ) -> Path | None:
        """Ask where to save a file of some role, save it, and return where if that was done."""
        data = contents.encode() if isinstance(contents, str) else contents
        path = self.choose_file_to_save(title, name)
        if path and (loss := self.would_replace_work(path, role, inputs)):
            self.tell(loss, "save")
        elif path and self.write_file(path, data):
            self.remember_file(path)
            return path
        return None

    def would_replace_work(self, path: Path, writing: str = "", inputs: Iterable[Path] = ()) -> str:
        """Say so if a file is an input, or holds work of another role than is being written."""
        role = role_of(path, self.read_document)
        things = {
            "animation": tr("an animation"),
            "level": tr("a level"),
            "replay": tr("a replay"),
            "pack": tr("a pack"),
        }
        if role is None or role == writing:
            return self.would_replace_input(path, inputs)
        return tr("{} holds {}, which would be lost. Choose another name.").format(
            path.name, things[role]
        )

    def would_replace_input(self, path: Path, inputs: Iterable[Path]) -> str:
        """Say so if a path leads to one of some files, or to the store or a journal of it."""
        if is_one_of(path, [*inputs, *self.folder.glob(f"{_STORE_NAME}*")]):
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
            self.tell(message.format(file=path, reason=reason(error)), "save")
            return False
        self.tell("", "save")
        return True

    def _store_trouble(self, trouble: StoreTrouble, detail: str) -> None:
        messages = {
            StoreTrouble.SET_ASIDE: tr(
                "Your saved progress was damaged, so Funfair has started afresh. "
                "The old file is kept as {}."
            ),
            StoreTrouble.NEWER: tr(
                "Your progress was saved by a newer Funfair and is left untouched ({}). "
                "You can play, but this version can't save."
            ),
            StoreTrouble.CANNOT_SAVE: tr(
                "Funfair can't save your progress ({}). You can play on, and it will keep trying."
            ),
        }
        self.tell(messages[trouble].format(detail), trouble.name, lasting=True)
