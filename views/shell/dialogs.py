"""The few dialogs that the app uses. Whatever they quote stays plain text.

PySide builds a class when it is first named, so the large dialogs are named only where they are
used, and cost start-up nothing.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import STRETCH, Button, column, row, set_role
from funfair.views.widgets.names import with_words_cut

if TYPE_CHECKING:
    from funfair.views.widgets.reading import PassageGrid, ReadingArea

HelpSections = Sequence[tuple[str, str]]
"""Headings, each with its paragraph."""

_NARROW_HELP = 580
_WIDE_HELP = 900
_MOST_LETTERS_IN_ONE_COLUMN = 700
_TEXT_COLUMN = 270
_USUAL_HELP_HEIGHT = 680
_SHARE_OF_A_TALL_WINDOW = 0.85
_AROUND_HELP = QSize(24, 24)
_SOLID = 255
_WIDEST_WORD = 480  # Qt makes a question about half as wide as a small screen


def choose_file_to_open(parent: QWidget, folder: Path, kinds: str = "") -> Path | None:
    """Ask which file to open: by default, any kind that a tab shows."""
    kinds = kinds or tr(
        "Animations, drawings, levels, replays, packs and results "
        "(*.txt *.svg *.svgz *.replay *.pack *.results);;All files (*)"
    )
    dialog = _file_dialog(parent, tr("Open"), folder, kinds)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return _one_chosen_in(dialog)


def choose_files(parent: QWidget, title: str, folder: Path, kinds: str) -> list[Path]:
    """Ask for any number of files."""
    dialog = _file_dialog(parent, title, folder, kinds)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
    return _all_chosen_in(dialog)


def choose_folder(parent: QWidget, title: str, folder: Path) -> Path | None:
    """Ask for a folder."""
    dialog = _file_dialog(parent, title, folder, "")
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    dialog.setOption(QtWidgets.QFileDialog.Option.ShowDirsOnly)
    return _one_chosen_in(dialog)


def choose_file_to_save(parent: QWidget, title: str, suggested: Path) -> Path | None:
    """Ask where to save. A name without an extension gets the suggested one."""
    kinds = f"*{suggested.suffix};;" + tr("All files (*)")
    dialog = _file_dialog(parent, title, suggested, kinds)
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix.lstrip("."))
    return _one_chosen_in(dialog)


def _file_dialog(parent: QWidget, title: str, start: Path, kinds: str) -> "QtWidgets.QFileDialog":
    """Return a file dialog, with our own words for two labels that Qt leaves in English."""
    dialog = QtWidgets.QFileDialog(parent, title, str(start), kinds)
    dialog.setSupportedSchemes(["file"])
    dialog.setLabelText(QtWidgets.QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QtWidgets.QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    return dialog


def _all_chosen_in(dialog: "QtWidgets.QFileDialog") -> list[Path]:
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return [Path(name) for name in names]


def _one_chosen_in(dialog: "QtWidgets.QFileDialog") -> Path | None:
    paths = _all_chosen_in(dialog)
    return paths[0] if paths else None


class _AnswerButton(Button):
    """A button with Funfair's focus ring, and Qt's keys: the arrows move among the answers."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QtWidgets.QPushButton.keyPressEvent(self, event)


def ask(parent: QWidget, question: str, answers: Mapping[str, str], default: str = "") -> str:
    """Ask a question, and return the name of the answer. Esc gives the last, so make that safe."""
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.NoIcon, "Funfair", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(with_words_cut(question, _WIDEST_WORD))
    role = QtWidgets.QMessageBox.ButtonRole.ActionRole
    buttons = {name: _AnswerButton(text) for name, text in answers.items()}
    for button in buttons.values():
        button.setParent(box)  # `addButton` alone would leave it to Python to delete
        box.addButton(button, role)
    first, *_, last = answers
    default_button = buttons[default or first]
    set_role(default_button, "primary")
    box.setDefaultButton(default_button)
    box.setEscapeButton(buttons[last])
    box.exec()
    box.deleteLater()
    for name, button in buttons.items():
        if button is box.clickedButton():
            return name
    return last


def choose_color(parent: QWidget, initial: tuple[int, ...]) -> tuple[int, ...] | None:
    """Ask for a colour: red, green and blue, and then alpha unless it is solid."""
    start = QColor(*initial)
    if start.alpha() == 0:
        start.setAlpha(_SOLID)  # or whatever was picked would stay unseen
    with_alpha = QtWidgets.QColorDialog.ColorDialogOption.ShowAlphaChannel
    color = QtWidgets.QColorDialog.getColor(start, parent, tr("Colour"), with_alpha)
    if not color.isValid():  # the dialog was cancelled
        return None
    if color.alpha() == _SOLID:
        return color.red(), color.green(), color.blue()
    return color.red(), color.green(), color.blue(), color.alpha()


def show_failure(parent: QWidget | None, text: str, details: str) -> "QtWidgets.QMessageBox":
    """Put up a box about something that should not have happened, and return at once."""
    box = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.Critical, tr("Something went wrong"), "", parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    box.setStandardButtons(QtWidgets.QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def help_area(sections: HelpSections, pictures: "PassageGrid | None" = None) -> "ReadingArea":
    """Return any pictures, and under them headings with their paragraphs."""
    from funfair.views.widgets.reading import Passage, PassageGrid, ReadingArea  # not for start-up

    passages = [Passage(heading, text) for heading, text in sections]
    if pictures is not None:
        return ReadingArea([pictures, PassageGrid(passages, len(passages), _TEXT_COLUMN, 0)])
    if sum(len(text) for _, text in sections) > _MOST_LETTERS_IN_ONE_COLUMN:
        return ReadingArea([PassageGrid(passages, 2, _TEXT_COLUMN, _WIDE_HELP)])
    return ReadingArea([PassageGrid(passages, 1, _TEXT_COLUMN, _NARROW_HELP)])


def show_sections(
    parent: QWidget, title: str, sections: HelpSections, pictures: "PassageGrid | None" = None
) -> QDialog:
    """Put up a page of help, no larger than its parent, and return at once."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    area = help_area(sections, pictures)
    close = Button(tr("Close"), on_click=dialog.accept, role="primary")
    close.setDefault(True)
    area.lead_to(close)
    layout = column(Title(title, 36), area, row(STRETCH, close), spacing=8, margin=16)
    dialog.setLayout(layout)
    dialog.ensurePolished()
    room = parent.size() - _AROUND_HELP
    width = min(layout.sizeHint().width(), room.width())
    tallest = max(_USUAL_HELP_HEIGHT, round(_SHARE_OF_A_TALL_WINDOW * parent.height()))
    dialog.resize(width, min(layout.heightForWidth(width), room.height(), tallest))
    area.passages[0].setFocus()
    dialog.open()
    return dialog
