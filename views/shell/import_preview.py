"""What a progress file holds and whose it is, and the places that its results could go."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.players.player import LONGEST_NAME
from funfair.views.players.portrait import portrait_name
from funfair.views.shell.progress import BoardsDialog, Summaries, fitted_name, portrait_label
from funfair.views.widgets.controls import (
    STRETCH,
    Button,
    column,
    holder,
    label,
    row,
    set_role,
    set_tip,
)
from funfair.views.widgets.names import name_field

_LARGE_PORTRAIT = 72
_SMALL_PORTRAIT = 44
_HEADING_SIZE = 17
_WIDEST_NAME = 200
_GAP = 14
_MARGIN = 16
_SIDE_WIDTH = 320
_CHOICE_HEIGHT = 160
_AROUND_THE_CHOICES = 200
_ROOMY_WIDTH = 1220
_WINDOW_FRAME = QSize(16, 48)


class Destination(QFrame):
    """A place for the results: a player's picture and name, a note, and a button."""

    def __init__(self, picture: str, name: QWidget, note: str, action: str) -> None:
        super().__init__()
        set_role(self, "panel")
        self.button = Button(action)
        self.button.setAutoDefault(False)
        self.note = label(note, "muted", wrap=True)
        name.setMinimumWidth(1)  # a long name must not widen the dialog
        who = row(portrait_label(picture, _SMALL_PORTRAIT, self), name)
        who.setStretch(1, 1)
        self.setLayout(column(who, self.note, STRETCH, self.button, spacing=6, margin=10))


class ExistingPlayer(Destination):
    """A player who is already on this computer."""

    def __init__(self, picture: str, name: str, note: str, action: str) -> None:
        heading = label(fitted_name(name, _HEADING_SIZE, _WIDEST_NAME), "heading")
        set_tip(heading, name)
        super().__init__(picture, heading, note, action)
        self.button.setAccessibleDescription(f"{name}. {note}")


class NewPlayer(Destination):
    """A player who has yet to be made, and whose name can be changed."""

    def __init__(self, picture: str, name: str, note: str) -> None:
        field = name_field(tr("The new player's name"), name)
        field.setMaxLength(LONGEST_NAME)
        super().__init__(picture, field, note, tr("Make a new player"))
        self.name = field
        field.returnPressed.connect(self.button.click)


class ImportPreview(BoardsDialog):
    """Shows a file before anything is changed."""

    def __init__(
        self,
        parent: QWidget,
        picture: str,
        heading: str,
        facts: str,
        destinations: Sequence[Destination],
    ) -> None:
        """The first destination is the likeliest. `picture` is empty if the file has none."""
        super().__init__(parent, tr("Import progress"))
        self.destinations = destinations
        self.heading = label(heading, "figure", wrap=True)
        self.facts = label(facts, "muted", wrap=True)
        self.heading.setMinimumWidth(1)
        self.facts.setMinimumWidth(1)
        header = row(spacing=14)
        if picture:
            portrait = portrait_label(picture, _LARGE_PORTRAIT, self)
            portrait.setAccessibleName(portrait_name(picture))
            header.addWidget(portrait)
        header.addLayout(column(STRETCH, self.heading, self.facts, STRETCH, spacing=2), 1)
        self._places = row(spacing=_GAP)
        for destination in destinations:
            self._places.addWidget(destination, 1)
        cancel = Button(tr("Cancel"), on_click=self.reject)
        cancel.setAutoDefault(False)
        question = label(tr("Where should these results go?"), "heading", wrap=True)
        self._choice = holder(column(question, self._places, spacing=8))
        self._middle = column(self.boards, self._choice, spacing=8)
        self._middle.setStretch(0, 1)
        footer = row(self.message, self.footnote, cancel)
        footer.setStretch(0, 1)
        layout = column(header, self._middle, footer, spacing=8, margin=_MARGIN)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        likeliest = destinations[0].button
        set_role(likeliest, "primary")
        likeliest.setFocus(Qt.FocusReason.OtherFocusReason)

    def show_summaries(self, summaries: Summaries) -> None:
        """Show the boards whole if the screen has room, with the choices beside them if need be."""
        super().show_summaries(summaries)
        self.ensurePolished()
        contents = self.boards.widget()
        assert contents is not None
        room = self.screen().availableSize() - _WINDOW_FRAME
        bar_width = self.boards.verticalScrollBar().sizeHint().width()
        boards_width = contents.minimumSizeHint().width() + bar_width
        side_by_side = boards_width + _GAP + _SIDE_WIDTH + 2 * _MARGIN
        width = self.width()
        choices_height = _AROUND_THE_CHOICES + _CHOICE_HEIGHT * len(self.destinations)
        fits_beside = side_by_side <= room.width() and choices_height <= room.height()
        if fits_beside and self._whole_height(contents, width) > room.height():
            self._put_choices_beside()
            width = max(side_by_side, _ROOMY_WIDTH)
        self.resize(QSize(width, self._whole_height(contents, width)).boundedTo(room))

    def _put_choices_beside(self) -> None:
        self._middle.setDirection(QBoxLayout.Direction.LeftToRight)
        self._middle.setSpacing(_GAP)
        self._places.setDirection(QBoxLayout.Direction.TopToBottom)
        self._choice.setFixedWidth(_SIDE_WIDTH)
        self._middle.setAlignment(self._choice, Qt.AlignmentFlag.AlignTop)

    def _whole_height(self, contents: QWidget, width: int) -> int:
        """Return the height at which the boards would need no scrolling."""
        self.boards.setMinimumHeight(contents.sizeHint().height() + 2 * self.boards.frameWidth())
        height = self.heightForWidth(width)
        self.boards.setMinimumHeight(0)
        return height
