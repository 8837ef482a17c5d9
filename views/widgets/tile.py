"""A picker's tiles, and the awards that are shown on them."""

from collections.abc import Callable, Sequence

from attrs import frozen
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from funfair.views.input.keyboard import keyboard
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, font, look
from funfair.views.widgets.chip import CHIP_HEIGHT, Chip
from funfair.views.widgets.controls import SPACING, Button, label, menu_text, set_tip
from funfair.views.widgets.file_drop import FileDrop, TakeFiles
from funfair.views.widgets.menus import add_action

_PADDING = 6
_LINE = 20
_AWARD = 17
_MENU_BUTTON = 26
_INSET = 3
_WORDS_PIXELS = 12
_LARGE_TITLE_PIXELS = 15
_LARGE_CAPTION_PIXELS = 14
_LARGE_WIDTH = 230  # a tile as wide as this has the larger words
_MENU_HEADING_WIDTH = 280
_MOST_LETTERS = 200

AROUND_PICTURE = QSize(2 * _PADDING, 2 * _PADDING + 2 * _LINE)
"""How much larger a tile is than its picture."""


@frozen
class TileOption:
    """A line of a tile's menu. Its keys work while the tile has the focus."""

    text: str
    action: Callable[[], object]
    keys: str = ""


@frozen(kw_only=True)
class Tile:
    """A level, or anything else that a picker offers.

    Attributes:
        title: Its name, always plain text.
        paint: Paints its thumbnail into a rectangle.
        action: Called when the tile is chosen.
        caption: A few words, such as a best time.
        badge: A word on a label over its picture, such as "Unsaved".
        leader: A label over its picture, for who leads among the players on this computer.
        maker: Another, for who made the level.
        awards: The pictures, in `resources/awards`, of what has been won on it.
        spoken: Those awards in words, for a screen reader.
        suggested: Whether the level is the one to play next.
        is_playing: Whether the level is on the stage, unfinished.
        tip: More words, for the tooltip.
        options: The lines of the tile's menu.
        take_files: Called with any files that are dropped on the tile.
        invitation: For a tile that fills its group: words beside it, while it is the only one.
    """

    title: str
    paint: Callable[[QPainter, QRectF], None]
    action: Callable[[], object]
    caption: str = ""
    badge: str = ""
    leader: Chip | None = None
    maker: Chip | None = None
    awards: Sequence[str] = ()
    spoken: str = ""
    suggested: bool = False
    is_playing: bool = False
    tip: str = ""
    options: Sequence[TileOption] = ()
    take_files: TakeFiles | None = None
    invitation: str = ""


def icon_picture(icon: str) -> Callable[[QPainter, QRectF], None]:
    """Return a thumbnail that is only an icon, for a tile that is not a level."""

    def paint(painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor(look.theme.hover))
        x = area.center().x()
        y = area.center().y()
        art.draw_centred(painter, f"icons/{icon}", x, y, area.height() / 2, look.theme.text)

    return paint


class Awards(QWidget):
    """A row of large stars or a medal, for a card."""

    _SIZE = 54

    def __init__(self, awards: Sequence[str], spoken: str) -> None:
        super().__init__()
        self._awards = awards
        self.setAccessibleName(spoken)
        self.setFixedHeight(self._SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            left = (self.width() - len(self._awards) * self._SIZE) / 2
            _paint_awards(painter, self._awards, left, 0, self._SIZE)


def _paint_awards(painter: QPainter, awards: Sequence[str], x: float, y: float, size: int) -> None:
    painter.setRenderHints(SMOOTH)
    for index, award in enumerate(awards):
        art.draw(painter, f"awards/{award}", QRectF(x + index * size, y, size, size))


def _draw_elided(painter: QPainter, line: QRectF, text: str) -> None:
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)


class TileButton(Button):
    """A tile. Its menu opens on a right click, the menu key, or the dots in its corner."""

    def __init__(self, tile: Tile, picture: QSize) -> None:
        chips = [chip.spoken for chip in (tile.maker, tile.leader) if chip]
        parts = (tile.title, tile.badge, tile.caption, tile.spoken, *chips)
        name = ", ".join(part for part in parts if part)
        super().__init__(name, on_click=tile.action, icon_only=True)
        self.tile = tile
        self._picture = QRectF()
        self._thumbnail: QImage | None = None
        if tile.take_files is not None:
            FileDrop(self, tile.take_files)
        set_tip(self, " ".join((tile.title, tile.tip)).strip())
        self.fit(picture, picture + AROUND_PICTURE)

    def fit(self, picture: QSize, size: QSize) -> None:
        """Change the size of the picture, and of the whole tile."""
        if picture != self._picture.size().toSize():
            self._thumbnail = None
        self.setFixedSize(size)
        left = (size.width() - picture.width()) // 2
        self._picture = QRectF(left, _PADDING, picture.width(), picture.height())
        dots_left = size.width() - _PADDING - _INSET - _MENU_BUTTON
        self._dots = QRectF(dots_left, _PADDING + _INSET, _MENU_BUTTON, _MENU_BUTTON)
        self._chips = self._placed_chips()
        is_large = size.width() >= _LARGE_WIDTH
        self._title_font = font(_LARGE_TITLE_PIXELS if is_large else _WORDS_PIXELS)
        self._caption_font = font(_LARGE_CAPTION_PIXELS if is_large else _WORDS_PIXELS, bold=False)
        self.update()

    def _title_line(self) -> QRectF:
        left = _PADDING + 2
        return QRectF(left, self._picture.bottom() + 2, self.width() - 2 * left, _LINE)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tile = self.tile
        theme = look.theme
        line = self._title_line()
        with QPainter(self) as painter:
            painter.drawImage(self._picture.topLeft(), self._thumbnail or self._make_thumbnail())
            painter.setFont(self._title_font)
            painter.setPen(QColor(theme.accent if tile.suggested else theme.text))
            _draw_elided(painter, line, tile.title)
            line.translate(0, _LINE - 2)
            painter.setFont(self._caption_font)
            painter.setPen(QColor(theme.muted))
            line.setWidth(line.width() - _AWARD * len(tile.awards))
            _draw_elided(painter, line, tile.caption)
            _paint_awards(painter, tile.awards, line.right(), line.top() + 1, _AWARD)
            for chip, area in self._chips:
                chip.paint(painter, area)
            if tile.options:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.panel))
                painter.drawEllipse(self._dots)
                middle = self._dots.center()
                art.draw_centred(painter, "icons/more", middle.x(), middle.y(), _AWARD, theme.text)

    def _placed_chips(self) -> list[tuple[Chip, QRectF]]:
        """Put the leader at the picture's top, and stack the maker and the badge at its bottom."""
        tile = self.tile
        room = QRectF(_PADDING, _PADDING, self.width() - 2 * _PADDING, self._picture.height())
        room.adjust(_INSET, _INSET, -_INSET, -_INSET)
        placed = []
        if tile.leader:
            width = room.width() - _MENU_BUTTON - _INSET
            placed.append((tile.leader, tile.leader.area(room.left(), room.top(), width)))
        lower = [tile.maker] if tile.maker else []
        if tile.badge:
            lower.append(Chip(text=tile.badge, spoken=tile.badge, icon="edit"))
        top = room.bottom() - CHIP_HEIGHT
        for chip in lower:
            placed.append((chip, chip.area(room.left(), top, room.width())))
            top -= CHIP_HEIGHT + _INSET
        return placed

    def event(self, event: QEvent) -> bool:
        """Take an option's keys, even if the window has a use for them too."""
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            pressed = QKeySequence(event.keyCombination())
            for option in self.tile.options:
                if option.keys and QKeySequence(option.keys) == pressed:
                    event.accept()
                    if event.type() == QEvent.Type.KeyPress and not keyboard.is_repeat(event):
                        option.action()
                    return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and self.tile.options and _target(self._dots).contains(event.position()):
            self._open_menu(event.globalPosition().toPoint())
        elif is_left and (action := self._chip_action(event.position())):
            action()
        else:
            super().mousePressEvent(event)

    def _chip_action(self, place: QPointF) -> Callable[[], object] | None:
        for chip, area in self._chips:
            if chip.action is not None and _target(area).contains(place):
                return chip.action
        return None

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.tile.options:
            self._open_menu(event.globalPos())

    def _open_menu(self, place: QPoint) -> None:
        self.setFocus()
        menu = QMenu(self.window())  # an option may well replace this tile
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if words := self._unseen_words():
            _add_heading(menu, words)
        for option in self.tile.options:
            add_action(menu, option.text, option.action, option.keys, ())
        menu.popup(place)

    def _unseen_words(self) -> str:
        """Return what the tile has no room for. A finger that gets the menu gets no tooltip."""
        tile = self.tile
        lines = []
        title_width = QFontMetrics(self._title_font).horizontalAdvance(tile.title)
        if title_width > self._title_line().width():
            lines.append(tile.title[:_MOST_LETTERS])
        lines += [chip.spoken for chip, area in self._chips if chip.is_cut_short(area)]
        if tile.tip:
            lines.append(tile.tip[:_MOST_LETTERS])
        return "\n".join(lines)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._thumbnail = None  # some are painted in the theme's colours
        super().changeEvent(event)

    def _make_thumbnail(self) -> QImage:
        ratio = self.devicePixelRatioF()
        size = (self._picture.size() * ratio).toSize()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self._thumbnail = image
        image.fill(Qt.GlobalColor.transparent)
        area = QRectF(image.rect())
        outside = QPainterPath()
        outside.addRect(area)
        outside.addRoundedRect(area, 7 * ratio, 7 * ratio)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.save()
            self.tile.paint(painter, area)
            painter.restore()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(outside, Qt.GlobalColor.black)
        image.setDevicePixelRatio(ratio)
        return image


def _target(area: QRectF) -> QRectF:
    """Return where a part of a tile can be pressed: for a finger, a little way round it too."""
    width = look.target_size(round(area.width()))
    height = look.target_size(round(area.height()))
    target = QRectF(0, 0, width, height)
    target.moveCenter(area.center())
    target.moveTop(max(target.top(), 0))
    return target


def _add_heading(menu: QMenu, words: str) -> None:
    heading = label(words, "muted", wrap=True)
    heading.setMargin(SPACING)
    heading.setFixedWidth(_MENU_HEADING_WIDTH)
    action = QWidgetAction(menu)
    action.setDefaultWidget(heading)
    action.setText(menu_text(words))  # for a screen reader
    action.setEnabled(False)
    menu.addAction(action)
    heading.setEnabled(True)  # it can't be chosen, but it must be easy to read
    heading.ensurePolished()
    heading.setFixedHeight(heading.heightForWidth(_MENU_HEADING_WIDTH))
    menu.addSeparator()
