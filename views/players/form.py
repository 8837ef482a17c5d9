"""The second page of "Who's playing?": one player's name and picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.players.player import LONGEST_NAME, PICTURES, Player, tidy_name
from funfair.views.input.announcements import announce
from funfair.views.players.portrait import portrait_name, portrait_pixmap
from funfair.views.players.portrait_button import PortraitButton
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import MARGIN, STRETCH, Button, column, holder, label, row
from funfair.views.widgets.names import name_field

_COLUMNS = 6
_CHOICE_SIDE = 68
_PREVIEW_SIDE = 144
_FIRST_PORTRAIT_SIDE = 32
_FIRST_FIELD_WIDTH = 220


class PlayerForm(QWidget):
    """Asks for a name and a picture.

    Attributes:
        submitted: Emitted by the main button, and by Enter in a field.
        cancelled: Emitted by Cancel.
        picture: The picture that is chosen.
    """

    submitted = Signal()
    cancelled = Signal()

    def __init__(self, title: str, action: str, picture: str, name: str = "") -> None:
        """Make the form, with `action` on its main button."""
        super().__init__()
        self.picture = picture
        self._suggest: Callable[[str], str] | None = None
        self.field = self._field(tr("Name"), name)
        self.first_field = self._field(tr("The name of whoever has played so far"), "")
        self.message = label(role="warning", wrap=True)
        self.message.setMinimumWidth(1)  # a long name must not widen the dialog
        self._preview = label()
        self._first_portrait = label()
        self._first_row = holder(self._first_row_layout(), "panel")
        self._first_row.hide()
        self._choices: dict[str, PortraitButton] = {}
        self._remove = Button(tr("Remove player"), "delete")
        self._remove.hide()
        cancel = Button(tr("Cancel"), on_click=self.cancelled.emit)
        submit = Button(action, on_click=self.submitted.emit, role="primary")
        name_row = row(label(tr("Name"), "heading"), self.field, spacing=MARGIN)
        choices = column(STRETCH, name_row, self._picture_grid(), STRETCH, spacing=MARGIN)
        board = holder(row(STRETCH, self._preview, STRETCH, choices, STRETCH), "panel")
        buttons = row(self._remove, STRETCH, cancel, submit)
        layout = column(Title(title, 42), board, self._first_row, self.message, buttons, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._choose_picture(picture)

    def name(self) -> str:
        """Return the name in the main field, as it would be kept."""
        return tidy_name(self.field.text())

    def first_name(self) -> str:
        """Return the name, if any, that was given to the player who has been playing alone."""
        return tidy_name(self.first_field.text())

    def suggest_names(self, name_for_picture: Callable[[str], str]) -> None:
        """Fill in a name to go with each picture that is chosen, until the user types one."""
        self._suggest = name_for_picture
        self._choose_picture(self.picture)

    def ask_first_name(self, first: Player) -> None:
        """Also ask what to call the player who has been playing alone, with no name."""
        ratio = self.devicePixelRatio()
        self._first_portrait.setPixmap(portrait_pixmap(first.picture, _FIRST_PORTRAIT_SIDE, ratio))
        self.first_field.setPlaceholderText(first.shown_name)
        self._first_row.show()
        # Enter goes on to the second question, so that a quick typist doesn't miss it.
        self.field.returnPressed.disconnect(self.submitted)
        self.field.returnPressed.connect(self.first_field.setFocus)

    def offer_removal(self, remove: Callable[["PlayerForm"], object]) -> None:
        """Show a button that removes the player."""
        self._remove.clicked.connect(lambda: remove(self))
        self._remove.show()

    def refuse(self, refusal: str) -> None:
        """Say why nothing was done."""
        self.message.setText(refusal)
        announce(self, refusal)

    def _field(self, purpose: str, name: str) -> QLineEdit:
        field = name_field(purpose, name, lambda _: self.message.clear())
        field.setMaxLength(LONGEST_NAME)
        field.returnPressed.connect(self.submitted)
        return field

    def _first_row_layout(self) -> QLayout:
        question = label(tr("And who has been playing so far? They keep their results."), wrap=True)
        self.first_field.setFixedWidth(_FIRST_FIELD_WIDTH)
        layout = row(self._first_portrait, question, self.first_field, margin=10)
        layout.setStretch(1, 1)
        return layout

    def _picture_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, picture in enumerate(PICTURES):
            button = PortraitButton(
                picture, portrait_name(picture), _CHOICE_SIDE, has_caption=False
            )
            button.setCheckable(True)
            button.clicked.connect(partial(self._choose_picture, picture))
            grid.addWidget(button, place // _COLUMNS, place % _COLUMNS)
            self._choices[picture] = button
        return grid

    def _choose_picture(self, picture: str) -> None:
        self.picture = picture
        self._preview.setPixmap(portrait_pixmap(picture, _PREVIEW_SIDE, self.devicePixelRatio()))
        for name, button in self._choices.items():
            button.setChecked(name == picture)
        if self._suggest is not None and not self.field.isModified():
            self.field.setText(self._suggest(picture))
            self.field.selectAll()
