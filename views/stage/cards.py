"""Cards: the title, pause, win and loss screens that lie over a stage."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from attrs import frozen
from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QObject,
    QRectF,
    QSize,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QWidget
from shiboken6 import isValid

from funfair.views.input.announcements import announce
from funfair.views.input.focus import focus_toward
from funfair.views.input.keyboard import keyboard
from funfair.views.shell.commands import Choice
from funfair.views.stage.picker_card import picker_card_place
from funfair.views.style.lettering import Title
from funfair.views.style.theme import INK, faded, look
from funfair.views.widgets.controls import (
    ARROW_KEYS,
    ENTER_KEYS,
    SPACING,
    STRETCH,
    Button,
    LayoutPart,
    column,
    label,
    row,
    set_role,
)
from funfair.views.widgets.picker import Picker

REACHED_BY_ARROWS = "reached_by_arrows"
"""The Qt property of a control that is no button, but which the arrows lead into and out of."""

_BACK_ICON = "left"
_WIDTH = 380
_PADDING = 22
_TIGHT_PADDING = 12
_GAP = 14
_TITLE_HEIGHT = 42
_TIGHT_TITLE_HEIGHT = 32
_ROOMY_HEIGHT = 600
_EDGE = 12
_LEAST_PICTURE_BESIDE = 240
_RADIUS = 22
_DIMMING = 0.4
_RISE = 18
_ENTRANCE_MILLISECONDS = 200
_SHADOW_RINGS = 5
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


def _role(card: Card, number: int) -> str:
    """Return a button's style: the first is the primary one, unless it only leads back."""
    if number == 0 and card.choices[0].icon != _BACK_ICON and card.aside is None:
        return "primary"
    return ""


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


class _CardFrame(QFrame):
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


class CardLayer(QWidget):
    """Shows one card at a time, and takes the mouse and keyboard while it does.

    Attributes:
        changed: Emitted when a card has been put up or taken down.
        measured: Emitted when the card's size may have changed.
    """

    changed = Signal()
    measured = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.buttons: list[Button] = []
        self._frame: _CardFrame | None = None
        self._picture = QRectF()
        self._picture_radius = 0
        self._arrival = 1.0  # how far the card's entrance has got, from 0 to 1
        self._arrow_pressed = False
        self._entrance = QVariantAnimation(self)
        self._entrance.setDuration(_ENTRANCE_MILLISECONDS)
        self._entrance.setStartValue(0.0)
        self._entrance.setEndValue(1.0)
        self._entrance.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._entrance.valueChanged.connect(self._arrive)
        self.hide()

    @property
    def width_beside(self) -> int:
        """The width that a card beside the picture takes, with its edges; else 0."""
        is_beside = self.card is not None and self.card.beside
        return self._frame.width() + 2 * _EDGE if self._frame and is_beside else 0

    def show_card(self, card: Card) -> None:
        """Put up a card in place of any other."""
        was_showing = self.card is not None
        self._discard()
        self.card = card
        self._arrow_pressed = False
        self.buttons = [
            Button(choice.text, choice.icon, choice.action, _role(card, number))
            for number, choice in enumerate(card.choices)
        ]
        self._frame = _CardFrame(card, self.buttons)
        self._frame.setParent(self)
        if self._frame.picker is not None:
            self._frame.installEventFilter(self)
        self._frame.show()
        self.show()
        self.raise_()
        self._measure()
        self._arrive(1.0)
        if not (look.reduced_motion or was_showing) and self.isVisible():
            self._entrance.start()
            self._arrive(0.0)
        self.take_focus()
        announce(self, card.spoken())  # last, since a change of focus would cut it off
        self.changed.emit()

    def clear(self, next_focus: QWidget) -> None:
        """Take the card down, and give the keyboard to something else."""
        next_focus.setFocus()  # first, or Qt would pass it on as if by Tab, and draw a ring
        self._discard()
        self._entrance.stop()
        self.hide()
        self.changed.emit()

    def take_focus(self) -> None:
        """Give the keyboard to the card's main control."""
        if self.card is None:
            return
        if self.card.focus and isValid(self.card.focus):
            self.card.focus.setFocus()
        elif self.buttons:
            self.buttons[0].setFocus()
        else:
            self.setFocus()

    def cover(self, picture: QRectF, is_rounded: bool = True) -> None:
        """Say where the stage's picture is, which is the part to darken."""
        self._picture = picture
        self._picture_radius = _EDGE + 4 if is_rounded else 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card is None or self._frame is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.card.dim:
                painter.setBrush(faded(INK, _DIMMING * self._arrival))
                painter.drawRoundedRect(self._picture, self._picture_radius, self._picture_radius)
            painter.setBrush(faded(INK, 0.05))
            for ring in range(1, 2 * _SHADOW_RINGS, 2):
                shadow = QRectF(self._frame.geometry()).adjusted(-ring, 4 - ring, ring, 4 + ring)
                painter.drawRoundedRect(shadow, _RADIUS + ring, _RADIUS + ring)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Fit a picker's card to its tiles again when they change."""
        if event.type() == QEvent.Type.LayoutRequest and watched is self._frame:
            self._arrive(self._arrival)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def showEvent(self, event: QShowEvent) -> None:
        """Measure the card again: one made before its page was shown had no style yet."""
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        """Measure the card again once its controls have grown for a finger."""
        if event.type() == QEvent.Type.StyleChange and self.card is not None:
            QTimer.singleShot(0, self, self._measure)
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Keep clicks from the game underneath."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move between controls with the arrows; Enter is the main choice, Esc goes back."""
        keyboard.note(event)
        if self.card is None:
            return
        if event.key() in ARROW_KEYS:
            # An arrow that is still held from play must not wander off the main choice.
            if not keyboard.is_repeat(event):
                self._arrow_pressed = True
            if self._arrow_pressed:
                self._focus_toward(*ARROW_KEYS[event.key()])
        elif keyboard.is_repeat(event):
            return
        elif event.key() == Qt.Key.Key_Escape and self.card.escape:
            self.card.escape()
        elif event.key() in ENTER_KEYS and self.buttons:
            self.buttons[0].click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Let go of a key that may have been held since play."""
        keyboard.note(event)

    def _discard(self) -> None:
        if self._frame is not None:
            if self._frame.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()  # or Qt would hand it to some neighbour
            self._frame.hide()
            self._frame.deleteLater()
        self.card = None
        self._frame = None
        self.buttons = []

    def _measure(self) -> None:
        if self._frame is not None:
            kept = _LEAST_PICTURE_BESIDE if self.card and self.card.beside else 0
            self._frame.fit_into(self.size() - QSize(2 * _EDGE + kept, 2 * _EDGE))
            self._arrive(self._arrival)
            self.measured.emit()

    def _arrive(self, arrival: float) -> None:
        """Place the card, as it is at a share of the way through its entrance."""
        self._arrival = arrival
        if self.card is None or self._frame is None:
            return
        frame = self._frame
        if frame.picker is not None:
            page = self.rect().adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
            place = picker_card_place(frame, frame.picker, page)
            frame.setGeometry(place.translated(0, round(_RISE * (1 - arrival))))
            self.update()
            return
        width = frame.width()
        is_over_picture = self._picture.width() > width + 4 * _EDGE and not self.card.beside
        room = self._picture if is_over_picture else QRectF(self.rect())
        left = room.left() + _EDGE + (room.width() - frame.width() - 2 * _EDGE) * self.card.place
        spare = self.height() - frame.height() - 2 * _EDGE
        top = _EDGE + spare * self.card.level + _RISE * (1 - arrival)
        frame.move(round(left), round(top))
        self.update()

    def _focus_toward(self, across: int, down: int) -> None:
        current = QApplication.focusWidget()
        if current is not None and self._frame is not None:
            controls = [
                widget
                for widget in self._frame.findChildren(QWidget)
                if isinstance(widget, Button) or widget.property(REACHED_BY_ARROWS)
            ]
            focus_toward(current, controls, across, down)
