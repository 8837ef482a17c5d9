"""A level as text: on the clipboard, and on a sheet to read or replace."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QGuiApplication

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.questions import Questions
from funfair.models.i18n.translation import tr
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.written_level import WrittenLevel
from funfair.models.text.decoding import without_controls
from funfair.models.text.fields import write_block
from funfair.models.text.lines import opening_lines
from funfair.models.text.problems import Loaded, ReadError
from funfair.views.editing.page import LevelTextSheet


class LevelSharing:
    """Copies and pastes, and runs the text sheet.

    Items are copied as their blocks, and a whole level as its file, so both paste anywhere.
    """

    def __init__(
        self,
        editor: LevelEditor[TimedLevel],
        select: Callable[[set[int]], None],
        add_copies: Callable[[Sequence[Item]], None],
        notices: Notices,
        questions: Questions,
    ) -> None:
        self._editor = editor
        self._select = select
        self._add_copies = add_copies
        self._notices = notices
        self._questions = questions

    def copy(self, selected: Sequence[Item]) -> None:
        """Copy the selection, or with none the whole level."""
        if selected:
            text = "\n".join(write_block(item) for item in selected)
        else:
            text = self._editor.text()
        QGuiApplication.clipboard().setText(text)

    def paste(self) -> None:
        """Add the items on the clipboard; if it holds a whole level, take that instead."""
        text = _clipboard_text()
        if any(line.name == "game" for line in opening_lines(text)):
            self._paste_level()
        elif loaded := self._read(text, may_be_part=True):
            self._add_copies(loaded.value.level.items)

    def show_text(self, text: str | None = None) -> None:
        """Cover the page with the level's text, or with some that was typed in its place."""
        editor = self._editor
        sheet = LevelTextSheet(editor.history.present.text)
        if text is not None:
            sheet.show_text(text, is_typed=True)
        sheet.copy.clicked.connect(lambda: self._copy_text(sheet))
        sheet.paste.clicked.connect(editor.after_typing(self._paste_level))
        sheet.apply.clicked.connect(editor.after_typing(editor.page.close_sheet))
        sheet.save_as.clicked.connect(lambda: self._save_copy())
        sheet.editor.textChanged.connect(editor.file.touch)
        editor.page.show_sheet(tr("Level text"), sheet, self._go_back)

    def typed_text(self) -> str | None:
        """Return the sheet's text, if it is open and has been typed in."""
        sheet = self._sheet()
        return sheet.typed_text() if sheet else None

    def use_typed_text(self) -> bool:
        """Make an edit of the sheet's text, and return False if it can't be one."""
        text = self.typed_text()
        if text is None:
            return True
        loaded = self._read(text)
        if loaded is None:
            return False
        self._select(set())
        self._editor.take_text(loaded.value)
        self.update_sheet()
        return True

    def update_sheet(self) -> None:
        """If the sheet is open, show the level's text, which a command may have changed."""
        if sheet := self._sheet():
            sheet.show_text(self._editor.history.present.text)

    def update_sheet_unless_typed(self) -> None:
        """Like `update_sheet`, for a change that came by itself and must not wipe any typing."""
        if self.typed_text() is None:
            self.update_sheet()

    def _sheet(self) -> LevelTextSheet | None:
        card = self._editor.page.sheet.card
        return card.body if card and isinstance(card.body, LevelTextSheet) else None

    def _go_back(self) -> None:
        if self.use_typed_text() or self._wants_to_discard_typing():
            self._editor.page.close_sheet()
            self._editor.file.touch()

    def _wants_to_discard_typing(self) -> bool:
        question = tr("This text is not a level that Funfair can read.")
        answers = {"discard": tr("Discard my typing"), "cancel": tr("Go on typing")}
        return self._questions.ask(question, answers, "cancel") == "discard"

    def _copy_text(self, sheet: LevelTextSheet) -> None:
        QGuiApplication.clipboard().setText(self._editor.text())
        sheet.note.setText(tr("Copied. Paste it into a message, or into a file."))

    def _save_copy(self) -> None:
        if path := self._editor.file.save_copy():
            self._notices.tell(tr("A copy is saved as {}.").format(path), Topic.SAVED, good=True)

    def _paste_level(self) -> None:
        if loaded := self._read(_clipboard_text()):
            self._editor.start_on_copy(loaded.value)

    def _read(
        self, text: str, may_be_part: bool = False
    ) -> Loaded[WrittenLevel[TimedLevel]] | None:
        try:
            loaded = self._editor.read(text, may_be_part)
        except ReadError as error:
            self._notices.tell(tr("That text can't be used: {}.").format(error), Topic.LEVEL_EDITOR)
            return None
        self._notices.withdraw(Topic.LEVEL_EDITOR)
        self._notices.tell_warnings(tr("That text"), loaded.warnings)
        return loaded


def _clipboard_text() -> str:
    return without_controls(QGuiApplication.clipboard().text())
