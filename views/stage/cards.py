"""Cards: the title, pause, win and loss screens that lie over a stage."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from attrs import frozen
from PySide6.QtCore import (
    QSize,
)
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from funfair.views.shell.commands import Choice
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import (
    SPACING,
    STRETCH,
    Button,
    LayoutPart,
    column,
    label,
    row,
    set_role,
)

_WIDTH = 380
_PADDING = 22
_TIGHT_PADDING = 12
_GAP = 14
_TITLE_HEIGHT = 42
_TIGHT_TITLE_HEIGHT = 32
_ROOMY_HEIGHT = 600
_MOST_IN_ONE_COLUMN = 5
_MOST_WHEN_SHORT = 2


@frozen
class Card:
    """The words and buttons of one screen.

    Attributes:
        title: A few large words.
        text: A sentence or two, always plain text.
        choices: The buttons. The first is the main one, and has the focus.
        body: Anything more, between the text and the buttons.
        escape: The action for Esc.
        across: Whether the buttons stand side by side.
        dim: Whether the picture behind is darkened.
        place: Where the card stands, from 0 at the left of the stage to 1 at the right.
        level: How far down the card stands, from 0 at the top to 1 at the bottom.
        focus: The widget that has the focus, if not the first button.
        has_heading: Whether the title is shown. Without it, it is still the card's spoken name.
        aside: A panel on the right of all the rest. It holds the main button, which is `focus`.
        strip: A line under the buttons, which then stand in pairs to make room for it.
        beside: Whether the card stands off the picture, on a stage that makes room for it.
        summary: What the body shows, such as stars or a time, in words for a screen reader.
        buttons_at_top: Whether the buttons stand before the title, and leave the foot to the body.
    """

    title: str
    text: str = ""
    choices: Sequence[Choice] = ()
    body: QWidget | None = None
    escape: Callable[[], object] | None = None
    across: bool = False
    dim: bool = True
    place: float = 0.5
    level: float = 0.5
    focus: QWidget | None = None
    has_heading: bool = True
    aside: QWidget | None = None
    strip: QWidget | None = None
    beside: bool = False
    summary: str = ""
    buttons_at_top: bool = False

    def spoken(self) -> str:
        """Return what a screen reader says when the card comes up."""
        return "\n".join(words for words in (self.title, self.text, self.summary) if words)


def _heading_with(buttons: LayoutPart, title: LayoutPart) -> LayoutPart:
    """Return a title in the middle of a line, and buttons at the line's start."""
    heading = row(row(buttons, STRETCH), title, row(STRETCH))
    for place, stretch in enumerate((1, 4, 1)):
        heading.setStretch(place, stretch)
    return heading


class _Fit(Enum):
    """The ways to lay a card out, from the tallest to the shortest."""

    ROOMY = auto()
    TIGHT = auto()
    PAIRED = auto()


class CardFrame(QFrame):
    """A card's board, which closes up and pairs its buttons where there is little height."""

    def __init__(self, card: Card, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._card = card
        self._buttons = buttons
        self._title = Title(card.title, _TITLE_HEIGHT) if card.has_heading else None
        self._grid = QGridLayout()
        self._grid.setSpacing(SPACING)
        self._arrange_buttons(_Fit.ROOMY)
        parts: list[LayoutPart] = [self._title] if self._title else []
        if card.text:
            parts.append(label(card.text, wrap=True, centred=True))
        if card.body:
            parts.append(card.body)
        if card.buttons_at_top:
            parts[0] = _heading_with(self._grid, parts[0])
        else:
            parts.append(column(self._grid, card.strip) if card.strip else self._grid)
        if card.aside is None:
            self._main = column(*parts)
            self._whole = self._main
        else:
            self._main = column(STRETCH, *parts, STRETCH)
            self._whole = row(self._main, card.aside, spacing=_PADDING)
        self.setLayout(self._whole)
        self.setAccessibleName(card.title)
        set_role(self, "card")
        from funfair.views.widgets.picker import Picker  # a film's stage never needs it

        self.picker = self.findChild(Picker)

    def fit_into(self, room: QSize) -> None:
        """Take the roomiest layout that fits, and the size that it asks for."""
        if self.picker is not None:  # it fits its tiles to the room that is left
            self._lay_out(_Fit.TIGHT if room.height() < _ROOMY_HEIGHT else _Fit.ROOMY, room)
            return
        size = self._lay_out(_Fit.ROOMY, room)
        if size.height() > room.height() and room.height() < _ROOMY_HEIGHT:
            size = self._lay_out(_Fit.TIGHT, room)
            if size.height() > room.height():
                size = self._lay_out(_Fit.PAIRED, room)
                if self._grid.minimumSize().width() + 2 * _TIGHT_PADDING > room.width():
                    size = self._lay_out(_Fit.TIGHT, room)
        self.resize(size.boundedTo(room))

    def _lay_out(self, fit: _Fit, room: QSize) -> QSize:
        """Lay the card out in one way, and return the size that it then needs."""
        is_roomy = fit is _Fit.ROOMY
        padding = _PADDING if is_roomy else _TIGHT_PADDING
        self._whole.setContentsMargins(padding, padding, padding, padding)
        self._main.setSpacing(_GAP if is_roomy else SPACING)
        if self._title:
            self._title.setFixedHeight(_TITLE_HEIGHT if is_roomy else _TIGHT_TITLE_HEIGHT)
        self._arrange_buttons(fit)
        self._whole.activate()
        width = min(max(self.sizeHint().width(), _WIDTH), room.width())
        height = self.heightForWidth(width) if self.hasHeightForWidth() else 0
        return QSize(width, height or self.sizeHint().height())

    def _arrange_buttons(self, fit: _Fit) -> None:
        """Stack the buttons; if there are many, put all but the first one or two in pairs."""
        count = len(self._buttons)
        most_in_one_column = _MOST_IN_ONE_COLUMN
        if self._card.strip or fit is _Fit.PAIRED:
            most_in_one_column = _MOST_WHEN_SHORT
        unpaired = count if count <= most_in_one_column else 2 - count % 2
        for button in self._buttons:
            self._grid.removeWidget(button)
        for number, button in enumerate(self._buttons):
            if self._card.across and not self._card.strip:
                self._grid.addWidget(button, 0, number)
            elif number < unpaired:
                self._grid.addWidget(button, number, 0, 1, 2)
            else:
                line, side = divmod(number - unpaired, 2)
                self._grid.addWidget(button, unpaired + line, side)
