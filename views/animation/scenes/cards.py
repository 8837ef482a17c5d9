"""The card of a scene: its thumbnail, its name, its length, and a grip to drag that by."""

from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from funfair.models.i18n.translation import local_number, tr
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, look
from funfair.views.widgets.controls import draw_ring

CARD_HEIGHT = 40
THUMBNAIL_SIZE = QSize(56, 32)
GRIP_WIDTH = 12
PIXELS_A_SECOND = 10

LENGTH_ROLE = Qt.ItemDataRole.UserRole
THUMBNAIL_ROLE = Qt.ItemDataRole.UserRole + 1
MARK_ROLE = Qt.ItemDataRole.UserRole + 2
"""The name of the icon on the card of the scene that is playing."""
NAME_ROLE = Qt.ItemDataRole.UserRole + 3
"""The name that the text gives. A scene without one shows its number."""

_LEAST_WIDTH = 116
_MOST_SECONDS_SHOWN = 30
_GAP = 3
_PADDING = 4
_RADIUS = 7
_MARK_SIZE = QSize(14, 14)
_GRIP_HEIGHT = 14

_Index = QModelIndex | QPersistentModelIndex


def card_size(seconds: float) -> QSize:
    """Return the size of a scene's card, which is wider for a longer scene."""
    extra = min(seconds, _MOST_SECONDS_SHOWN) * PIXELS_A_SECOND
    return QSize(_LEAST_WIDTH + round(extra), CARD_HEIGHT)


def seconds_text(seconds: float) -> str:
    """Return a length of time, to a hundredth of a second."""
    return tr("{} s").format(local_number(round(seconds, 2), ".10g"))


class CardDelegate(QStyledItemDelegate):
    """Paints the cards, and offers a card's name to be typed over.

    Attributes:
        renamed: Emitted with the card's row, and what was typed.
    """

    renamed = Signal(int, str)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = look.theme
        card = QRectF(option.rect).adjusted(1, 1, -_GAP, -1)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        mark = index.data(MARK_ROLE)
        edge = theme.focus if has_focus else theme.accent if mark else theme.line
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.setPen(QPen(QColor(edge), 2))
        painter.setBrush(QColor(theme.hover if is_chosen else theme.panel))
        painter.drawRoundedRect(card, _RADIUS, _RADIUS)
        _paint_thumbnail(painter, option.rect, index.data(THUMBNAIL_ROLE))
        if has_focus:  # a second ring, since the first differs from the playing card's only in hue
            draw_ring(painter, card.adjusted(1, 1, -1, -1), theme.focus, _RADIUS - 2)
        _paint_grip(painter, card)
        _paint_words(painter, option, index)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(tr("New name"))
        editor.setPlaceholderText(tr("New name"))
        editor.setText(index.data(NAME_ROLE))
        return editor

    def setEditorData(self, editor: QWidget, index: _Index) -> None:
        """Leave what is being typed alone, though a thumbnail arrives meanwhile."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        """Only report the name. The card changes when the text has."""
        assert isinstance(editor, QLineEdit)
        if editor.isModified():
            editor.setModified(False)
            self.renamed.emit(index.row(), editor.text())

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: _Index
    ) -> None:
        editor.setGeometry(option.rect.adjusted(0, 0, -_GAP, 0))


def _paint_thumbnail(painter: QPainter, card: QRect, image: QImage | None) -> None:
    place = QRectF(card.left() + _PADDING, card.top() + _PADDING, *THUMBNAIL_SIZE.toTuple())
    if image is not None:
        middle = place.center()
        place.setSize(
            image.size().toSizeF().scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(middle)
    outline = QPainterPath()
    outline.addRoundedRect(place, _PADDING, _PADDING)
    if image is not None:
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(place, image)
        painter.restore()
    painter.strokePath(outline, QPen(QColor(look.theme.line), 1))


def _paint_grip(painter: QPainter, card: QRectF) -> None:
    top = card.center().y() - _GRIP_HEIGHT / 2
    for inset in (_PADDING, _PADDING + _GAP):
        ridge = QRectF(card.right() - inset, top, 1, _GRIP_HEIGHT)
        painter.fillRect(ridge, QColor(look.theme.muted))


def _paint_words(painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
    """Paint the name over the length, and before that any mark."""
    theme = look.theme
    left = THUMBNAIL_SIZE.width() + 2 * _PADDING
    upper = option.rect.adjusted(left, _GAP, -GRIP_WIDTH, -CARD_HEIGHT // 2)
    lower = upper.translated(0, upper.height())
    alignment = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
    name = option.fontMetrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, upper.width())
    painter.setFont(option.font)
    painter.setPen(QColor(theme.text))
    painter.drawText(upper, alignment, name)
    if mark := index.data(MARK_ROLE):
        place = QRect(lower.left(), lower.top() + 1, *_MARK_SIZE.toTuple())
        art.icon(f"icons/{mark}", theme.accent).paint(painter, place)
        lower.setLeft(place.right() + _GAP)
    painter.setPen(QColor(theme.muted))
    painter.drawText(lower, alignment, index.data(LENGTH_ROLE))
