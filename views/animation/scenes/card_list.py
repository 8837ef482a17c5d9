"""The row of cards, in which a scene is chosen, and dragged to another place or length."""

from attrs import define
from PySide6.QtCore import QPoint, QPointF, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.lengths import dragged_length
from funfair.models.animation.editing.scenes.naming import numbered_name
from funfair.models.i18n.translation import tr
from funfair.views.animation.scenes import cards
from funfair.views.style.theme import look
from funfair.views.widgets.controls import ENTER_KEYS, tip_text
from funfair.views.widgets.names import shortened

_SCROLL_BAR_HEIGHT = 10
_SCROLL_STEP = 24
_DROP_MARK_WIDTH = 4


@define
class _Move:
    """A press on a card. Once it is a drag, `gap` is the row that the card would go before."""

    row: int
    start: QPoint
    gap: int | None = None


@define
class _Stretch:
    """A drag of a card's grip, from `start_x` along the whole row, and the length so far."""

    row: int
    start_x: int
    frames: int
    has_moved: bool = False


class CardList(QListWidget):
    """A card for each scene. It reports what is asked, and changes only when it is shown a film.

    Attributes:
        chosen: Emitted with a row that was clicked, or reached by the keys.
        moved: Emitted with a row, and how many places later it should go.
        stretched: Emitted with a row, and the frames that its scene should last.
        menu_wanted: Emitted with a place on the screen.
        play_wanted: Emitted for Space.
        painted: Emitted when other cards may have come into view.
    """

    chosen = Signal(int)
    moved = Signal(int, int)
    stretched = Signal(int, int)
    menu_wanted = Signal(QPoint)
    play_wanted = Signal()
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.delegate = cards.CardDelegate(self)
        self._scenes: list[tuple[str, int]] = []  # each one's name, and its frames
        self._fps = 1.0
        self._mark: tuple[int | None, str] = (None, "")
        self._drag: _Move | _Stretch | None = None
        self.setObjectName("scenes")
        self.setItemDelegate(self.delegate)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setEditTriggers(QListWidget.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)  # a card must not slide away under a press
        self.setMouseTracking(True)
        self.setFixedHeight(cards.CARD_HEIGHT)
        self.horizontalScrollBar().setFixedHeight(_SCROLL_BAR_HEIGHT)
        self.horizontalScrollBar().rangeChanged.connect(self._make_room_for_scroll_bar)
        self.setAccessibleName(tr("Scenes"))
        self.setAccessibleDescription(
            tr(
                "Left and Right choose a scene. Ctrl with Left or Right moves it, "
                "and Alt changes its length. F2 renames it."
            )
        )

    def show_film(self, film: Animation) -> None:
        """Show a film's scenes, rewriting only the cards that differ."""
        self._cancel_drag()
        old_scenes = self._scenes if film.fps == self._fps else []
        self._scenes = [
            (scene.name or "", len(scene.frames)) for scene in film.tree.scenes.values()
        ]
        self._fps = film.fps
        while self.count() > len(self._scenes):
            self.takeItem(self.count() - 1)
        while self.count() < len(self._scenes):
            item = QListWidgetItem(self)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        for row, (name, frames) in enumerate(self._scenes):
            if row >= len(old_scenes) or old_scenes[row] != (name, frames):
                self._write_card(row, frames)

    def show_mark(self, row: int | None, icon: str) -> None:
        """Mark the card of the scene that is playing, if one is, and bring it into view."""
        old_row, _ = self._mark
        if (row, icon) == self._mark:
            return
        self._mark = (row, icon)
        if old_row is not None and old_row < self.count():
            self.item(old_row).setData(cards.MARK_ROLE, "")
        if row is not None:
            self.item(row).setData(cards.MARK_ROLE, icon)
            self._reveal(row)

    def show_current(self, row: int, is_selected: bool) -> None:
        """Put the keyboard's place on a card, and tint that if its scene is selected."""
        if self.state() == QListWidget.State.EditingState:
            return
        if row != self.currentRow():
            self.setCurrentRow(row)
            self._reveal(row)
        self.item(row).setSelected(is_selected)

    def show_thumbnail(self, row: int, image: QImage | None) -> None:
        """Give a card its picture."""
        self.item(row).setData(cards.THUMBNAIL_ROLE, image)

    def rows_in_view(self) -> range:
        """Return the rows whose cards can be seen."""
        if not self.isVisible():
            return range(0)
        last = self._row_at(self.viewport().width() - 1)
        return range(self._row_at(0) or 0, self.count() if last is None else last + 1)

    def begin_renaming(self) -> None:
        """Offer the current card's name to be typed over."""
        if self.state() != QListWidget.State.EditingState:
            self.setFocus()
            self._reveal(self.currentRow())
            self.edit(self.currentIndex())

    def end_renaming(self, keeps_name: bool) -> None:
        """Close the box for a name, if it is open, and report the name or drop it."""
        editor = self.indexWidget(self.currentIndex())
        if editor is not None:
            if keeps_name:
                self.commitData(editor)
            self.closeEditor(editor, cards.CardDelegate.EndEditHint.NoHint)

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """In a row that scrolls, drag only the current card, by its picture or its grip."""
        if self.horizontalScrollBar().maximum() == 0:
            return True
        place = start.toPoint()
        row = self._row_at(place.x())
        if row is None or row != self.currentRow():
            return False
        is_on_picture = place.x() < self._rect_of(row).left() + cards.THUMBNAIL_SIZE.width()
        return is_on_picture or self._is_on_grip(place)

    def minimumSizeHint(self) -> QSize:
        return cards.card_size(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        row = self.currentRow()
        rows: dict[int, int] = {
            Qt.Key.Key_Left: max(row - 1, 0),
            Qt.Key.Key_Right: min(row + 1, self.count() - 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self.count() - 1,
            **dict.fromkeys(ENTER_KEYS, row),
        }
        if self.state() == QListWidget.State.EditingState:
            return  # the key has come up from the box for a name
        if key == Qt.Key.Key_Escape and self._drag is not None:
            self._cancel_drag()
        elif key == Qt.Key.Key_Space:
            self.play_wanted.emit()
        elif key in rows and row >= 0:
            self.chosen.emit(rows[key])
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose a card. Another button, in the middle of a drag, only cancels that."""
        place = event.position().toPoint()
        row = self._row_at(place.x())
        if self._drag is not None or row is None:
            self._cancel_drag()
            return
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_grip(place):
            _, frames = self._scenes[row]
            self._drag = _Stretch(row, place.x() + self.horizontalOffset(), frames)
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = _Move(row, place)
        self.chosen.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        is_on_card = self._row_at(place.x()) == self.currentRow() and not self._is_on_grip(place)
        if event.button() == Qt.MouseButton.LeftButton and is_on_card:
            self._cancel_drag()
            self.begin_renaming()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        drag = self._drag
        if isinstance(drag, _Stretch):
            self._stretch(drag, place.x())
        elif isinstance(drag, _Move):
            self._carry(drag, place)
        elif self._is_on_grip(place):
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag = self._drag
        self._cancel_drag()
        if isinstance(drag, _Stretch) and not drag.has_moved:
            self.chosen.emit(drag.row)
        elif isinstance(drag, _Stretch):
            self.stretched.emit(drag.row, drag.frames)
        elif isinstance(drag, _Move) and drag.gap is not None:
            new_row = drag.gap - 1 if drag.gap > drag.row else drag.gap
            self.moved.emit(drag.row, new_row - drag.row)
        elif isinstance(drag, _Move):
            self._reveal(drag.row)  # which had to wait while the card was held

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scroll along the row, whichever way the wheel turns."""
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() - event.angleDelta().x() - event.angleDelta().y())

    def hideEvent(self, event: QHideEvent) -> None:
        self._cancel_drag()
        super().hideEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cards, and a bar where one that is being dragged would go."""
        super().paintEvent(event)
        if isinstance(self._drag, _Move) and self._drag.gap is not None:
            gap = self._drag.gap
            x = self._rect_of(gap - 1).right() - _DROP_MARK_WIDTH // 2 if gap else 0
            with QPainter(self.viewport()) as painter:
                painter.fillRect(x, 0, _DROP_MARK_WIDTH, self.height(), QColor(look.theme.focus))
        self.painted.emit()

    def _write_card(self, row: int, frames: int) -> None:
        name, _ = self._scenes[row]
        title = shortened(name) or numbered_name(row + 1)
        length = cards.seconds_text(frames / self._fps)
        item = self.item(row)
        with QSignalBlocker(self.model()):  # the last change, below, tells the view of them all
            item.setText(title)
            item.setData(cards.NAME_ROLE, name)
            item.setData(cards.LENGTH_ROLE, length)
            item.setToolTip(tip_text(f"{title}, {length}"))
            item.setSizeHint(cards.card_size(frames / self._fps))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{title}, {length}")
        self.scheduleDelayedItemsLayout()

    def _stretch(self, drag: _Stretch, x: int) -> None:
        _, frames = self._scenes[drag.row]
        seconds = (x + self.horizontalOffset() - drag.start_x) / cards.PIXELS_A_SECOND
        drag.has_moved = True
        drag.frames = dragged_length(frames, seconds, self._fps)
        self._write_card(drag.row, drag.frames)

    def _carry(self, drag: _Move, place: QPoint) -> None:
        distance = (place - drag.start).manhattanLength()
        if drag.gap is None and distance < QApplication.startDragDistance():
            return
        bar = self.horizontalScrollBar()
        last_x = self.viewport().width() - 1
        if place.x() < _SCROLL_STEP:
            bar.setValue(bar.value() - _SCROLL_STEP)
        elif place.x() > last_x - _SCROLL_STEP:
            bar.setValue(bar.value() + _SCROLL_STEP)
        row = self._row_at(min(max(place.x(), 0), last_x))
        if row is None:
            drag.gap = self.count()
        else:
            drag.gap = row + 1 if place.x() > self._rect_of(row).center().x() else row
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self.viewport().update()

    def _cancel_drag(self) -> None:
        drag = self._drag
        self._drag = None
        if isinstance(drag, _Stretch):
            _, frames = self._scenes[drag.row]
            self._write_card(drag.row, frames)
        self.viewport().unsetCursor()
        self.viewport().update()

    def _reveal(self, row: int) -> None:
        if self._drag is None:
            self.scrollToItem(self.item(row))

    def _row_at(self, x: int) -> int | None:
        index = self.indexAt(QPoint(x, cards.CARD_HEIGHT // 2))
        return index.row() if index.isValid() else None

    def _rect_of(self, row: int) -> QRect:
        return self.visualItemRect(self.item(row))

    def _is_on_grip(self, place: QPoint) -> bool:
        row = self._row_at(place.x())
        width = look.target_size(cards.GRIP_WIDTH)
        return row is not None and place.x() > self._rect_of(row).right() - width

    def _make_room_for_scroll_bar(self, _least: int, most: int) -> None:
        self.setFixedHeight(cards.CARD_HEIGHT + (_SCROLL_BAR_HEIGHT if most else 0))
