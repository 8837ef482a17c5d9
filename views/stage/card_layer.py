"""The layer that puts a card up over a stage or a page, and takes it down."""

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
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from funfair.views.input.announcements import announce
from funfair.views.input.focus import focus_toward
from funfair.views.input.keyboard import keyboard
from funfair.views.stage.card_shadow import CardShadow
from funfair.views.stage.cards import Card, CardFrame
from funfair.views.stage.stage_button import StageButton
from funfair.views.style.theme import INK, faded, look
from funfair.views.widgets.controls import (
    ARROW_KEYS,
    ENTER_KEYS,
    Button,
)

REACHED_BY_ARROWS = "reached_by_arrows"
"""The Qt property of a control that is no button, but which the arrows lead into and out of."""

_BACK_ICON = "left"
_EDGE = 12
_LEAST_PICTURE_BESIDE = 240
_DIMMING = 0.4
_RISE = 18
_ENTRANCE_MILLISECONDS = 200


def _role(card: Card, number: int) -> str:
    """Return a button's style: the first is the primary one, unless it only leads back."""
    if number == 0 and card.choices[0].icon != _BACK_ICON and card.aside is None:
        return "primary"
    return ""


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
        self._frame: CardFrame | None = None
        self._shadow = CardShadow()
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
            StageButton(choice.text, choice.icon, choice.action, _role(card, number))
            for number, choice in enumerate(card.choices)
        ]
        self._frame = CardFrame(card, self.buttons)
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
            self._shadow.paint(painter, self._frame.geometry())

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
        self._shadow = CardShadow()  # a sheet's is large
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
            from funfair.views.stage.picker_card import picker_card_place  # slow to import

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
