"""A level as text: on the clipboard, and on a sheet to read or replace."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from funfair.models.formats import opening_lines
from funfair.models.text.fields import write_block
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError
from funfair.views.i18n import tr
from funfair.views.sandbox.page import LevelText

if TYPE_CHECKING:
    from funfair.controllers.sandbox.editor import Sandbox


class Sharing:
    """Items are copied as their blocks, and a whole level as its file, so both paste anywhere."""

    def __init__(self, editor: "Sandbox") -> None:
        self._editor = editor

    def copy(self) -> None:
        """Copy the selection, or with none the whole level."""
        blocks = "\n".join(map(write_block, self._editor.selected_items()))
        QGuiApplication.clipboard().setText(blocks or self._editor.text())

    def paste(self) -> None:
        """Add the items on the clipboard; if it holds a whole level, take that instead."""
        self._take(QGuiApplication.clipboard().text(), whole=False)

    def show_text(self) -> None:
        """Cover the page with the level's text."""
        editor, page = self._editor, self._editor.page
        page.properties.commit()
        sheet = LevelText(editor.text())

        def copy() -> None:
            QGuiApplication.clipboard().setText(sheet.editor.toPlainText())
            sheet.note.setText(tr("Copied. Paste it into a message, or into a file."))

        sheet.copy.clicked.connect(copy)
        sheet.paste.clicked.connect(lambda: self._take(QGuiApplication.clipboard().text(), True))
        sheet.apply.clicked.connect(
            lambda: self._take(sheet.editor.toPlainText(), True, is_pasted=False)
        )
        sheet.save_as.clicked.connect(editor.file.save_as)
        # What is saved is the level, so typed changes must be used first.
        sheet.editor.modificationChanged.connect(sheet.save_as.setDisabled)
        page.show_sheet(tr("Level text"), sheet, page.close_sheet)

    def _take(self, text: str, whole: bool, is_pasted: bool = True) -> None:
        editor = self._editor
        game = next((line for line in opening_lines(text) if line.name == "game"), None)
        try:
            if game is not None and normal_name(game.value) != editor.level.GAME:
                raise ReadError(tr("it is a level of another game"))
            loaded = editor.level.read(text, playable=False)
            if game is None and not loaded.value.items:
                raise ReadError(tr("it holds no level, and nothing that this game has"))
        except ReadError as error:
            editor.services.tell(tr("That text can't be used: {}.").format(error), "edit")
            return
        editor.services.tell("", "edit")
        if loaded.warnings and not editor.may_drop(loaded.warnings):
            return
        editor.page.close_sheet()
        if whole or game is not None:
            editor.edit(loaded.value, set())
            if is_pasted:
                editor.file.detach()  # a friend's level must not be saved over one's own
        else:
            editor.add_copies(loaded.value.items)
