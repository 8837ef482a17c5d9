"""The pack maker's list of levels."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from funfair.models.i18n.translation import tr
from funfair.views.input.announcements import announce
from funfair.views.style import art
from funfair.views.style.theme import FINGER_WIDTH, SMOOTH, look
from funfair.views.widgets.controls import ENTER_KEYS

_LEAST_SIZE = QSize(560, 100)
_ROW_HEIGHT = 24
_ROWS_IN_VIEW = 8
_GRIP_SIDE = 18


def tick(is_ticked: bool) -> Qt.CheckState:
    """Return the state of a box that is ticked or not."""
    return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked


def _toggle(item: QListWidgetItem) -> None:
    item.setCheckState(tick(item.checkState() is not Qt.CheckState.Checked))


class _RowDelegate(QStyledItemDelegate):
    """Paints a row with a grip at its end."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        size = super().sizeHint(option, index)
        return size.expandedTo(QSize(0, look.target_size(_ROW_HEIGHT)))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        is_selected = option.state & QStyle.StateFlag.State_Selected
        words = QStyleOptionViewItem(option)
        words.rect = option.rect.adjusted(0, 0, -FINGER_WIDTH, 0)
        super().paint(painter, words, index)
        color = look.theme.focus if is_selected else look.theme.muted
        x = option.rect.right() - FINGER_WIDTH / 2
        painter.save()
        painter.setRenderHints(SMOOTH)
        art.draw_centred(painter, "icons/grip", x, option.rect.center().y(), _GRIP_SIDE, color)
        painter.restore()


class LevelList(QListWidget):
    """Levels to tick and to put in order, by dragging or by the keyboard.

    A mouse drags a row by any part, and a finger by its grip: elsewhere, a swipe scrolls. Qt's own
    drag and drop is not used, since it would wait for a mouse button to be released.
    """

    def __init__(self) -> None:
        super().__init__()
        self._is_dragging = False
        self.setAccessibleName(tr("The levels that go in"))
        self.setMinimumSize(_LEAST_SIZE)
        self.setItemDelegate(_RowDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def sizeHint(self) -> QSize:
        return QSize(_LEAST_SIZE.width(), _ROWS_IN_VIEW * look.target_size(_ROW_HEIGHT))

    def move_current(self, step: int) -> None:
        """Move the current level down by some steps, or up if that is negative."""
        place = self.currentRow()
        if step and place >= 0 and 0 <= place + step < self.count():
            item = self.takeItem(place)
            self.insertItem(place + step, item)
            self.setCurrentItem(item)
            announce(self, tr("{} is now number {}").format(item.text(), place + step + 1))

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Return whether a swipe starts on a row's grip."""
        is_on_a_row = self.itemAt(start.toPoint()) is not None
        return is_on_a_row and start.x() >= self.viewport().width() - FINGER_WIDTH

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose a row. Then tick it, if the press is near its box, or else begin to drag it."""
        item = self.itemAt(event.position().toPoint())
        self._is_dragging = False
        if item is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self.setCurrentItem(item)
        if event.position().x() < look.target_size(_ROW_HEIGHT):
            _toggle(item)
        else:
            self._is_dragging = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Keep the dragged row under the pointer. Past an end of the view, that scrolls it."""
        if self._is_dragging and event.buttons() & Qt.MouseButton.LeftButton:
            current = self.visualItemRect(self.currentItem())
            rows_down = (round(event.position().y()) - current.top()) // current.height()
            place = min(max(self.currentRow() + rows_down, 0), self.count() - 1)
            self.move_current(place - self.currentRow())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_dragging = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move a level with Ctrl and an arrow. Enter, a gamepad's main button, ticks it."""
        has_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        item = self.currentItem()
        if has_control and event.key() == Qt.Key.Key_Up:
            self.move_current(-1)
        elif has_control and event.key() == Qt.Key.Key_Down:
            self.move_current(1)
        elif event.key() in ENTER_KEYS and item is not None:
            _toggle(item)
        else:
            super().keyPressEvent(event)
