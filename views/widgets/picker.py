"""The level picker that every game uses."""

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, font, look
from funfair.views.widgets.controls import SPACING, Button, Switcher, column, holder, set_tip

LEVEL_PICTURE = QSize(176, 132)
LEVEL_COLUMNS = 4

_PADDING = 6
_LINE = 20
_AWARD = 17
_SCROLL_BAR_ROOM = 16


@frozen(kw_only=True)
class Tile:
    """A level, or anything else that a picker offers.

    Attributes:
        title: Its name, always plain text.
        paint: Paints its thumbnail into a rectangle.
        action: What choosing it does.
        caption: A few words, such as a best time.
        awards: The pictures, in `resources/awards`, of what has been won on it.
        spoken: Those awards in words.
        suggested: Whether it is the one to play next.
    """

    title: str
    paint: Callable[[QPainter, QRectF], None]
    action: Callable[[], object]
    caption: str = ""
    awards: Sequence[str] = ()
    spoken: str = ""
    suggested: bool = False


def icon_picture(icon: str) -> Callable[[QPainter, QRectF], None]:
    """Return a thumbnail that is only an icon, for a tile that is not a level."""

    def paint(painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor(look.theme.hover))
        x, y = area.center().x(), area.center().y()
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


class _TileButton(Button):
    def __init__(self, tile: Tile, picture: QSize) -> None:
        name = ", ".join(part for part in (tile.title, tile.caption, tile.spoken) if part)
        super().__init__(name, on_click=tile.action, icon_only=True)
        self.tile = tile
        self._picture = QRectF(_PADDING, _PADDING, picture.width(), picture.height())
        self._thumbnail: QImage | None = None
        self.setFixedSize(picture + QSize(2 * _PADDING, 2 * _PADDING + 2 * _LINE))
        set_tip(self, tile.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tile, theme = self.tile, look.theme
        line = QRectF(_PADDING + 2, self._picture.bottom() + 2, self._picture.width() - 4, _LINE)
        with QPainter(self) as painter:
            painter.drawImage(self._picture.topLeft(), self._thumbnail or self._make_thumbnail())
            painter.setFont(font(12))
            painter.setPen(QColor(theme.accent if tile.suggested else theme.text))
            title = painter.fontMetrics().elidedText(
                tile.title, Qt.TextElideMode.ElideRight, int(line.width())
            )
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, title)
            line.translate(0, _LINE - 2)
            painter.setFont(font(12, bold=False))
            painter.setPen(QColor(theme.muted))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, tile.caption)
            left = line.right() - _AWARD * len(tile.awards)
            _paint_awards(painter, tile.awards, left, line.top() + 1, _AWARD)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._thumbnail = None  # some are painted in the theme's colours
        super().changeEvent(event)

    def _make_thumbnail(self) -> QImage:
        ratio = self.devicePixelRatioF()
        size = (self._picture.size() * ratio).toSize()
        image = self._thumbnail = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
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


class Picker(QWidget):
    """Groups of tiles, one group shown at a time. Two rows are in view; more scroll."""

    def __init__(
        self,
        groups: Mapping[str, Callable[[], Sequence[Tile]]],
        first: str,
        picture: QSize,
        columns: int,
    ) -> None:
        super().__init__()
        self.buttons: list[_TileButton] = []
        self._groups, self._picture, self._columns = groups, picture, columns
        self._switcher = Switcher({name: name for name in groups})
        self._switcher.chosen.connect(self._show_group)
        if len(groups) == 1:
            self._switcher.hide()
        self._area = QScrollArea()
        self._area.setWidgetResizable(True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.keyPressEvent = lambda event: event.ignore()  # type: ignore[method-assign]
        tile = picture + QSize(2 * _PADDING + SPACING, 2 * _PADDING + 2 * _LINE + SPACING)
        self._size = QSize(columns * tile.width() + _SCROLL_BAR_ROOM, 2 * tile.height())
        self._area.setMinimumWidth(self._size.width())
        self.setLayout(column(self._switcher, self._area, spacing=2 * SPACING - 4))
        self._show_group(first)

    @property
    def suggested(self) -> QWidget | None:
        """The tile that should have the focus."""
        suggested = (button for button in self.buttons if button.tile.suggested)
        return next(suggested, next(iter(self.buttons), None))

    def sizeHint(self) -> QSize:
        """Ask for two whole rows."""
        return self._size + QSize(0, self._switcher.sizeHint().height() + 2 * SPACING)

    def _show_group(self, name: str) -> None:
        self._switcher.show_choice(name)
        self.buttons = [_TileButton(tile, self._picture) for tile in self._groups[name]()]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(SPACING)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        for index, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(index, self._columns))
        contents = holder(grid)
        contents.setObjectName("contents")
        had_focus = self._area.isAncestorOf(self.window().focusWidget() or self)
        self._area.setWidget(contents)
        if had_focus and self.suggested:
            self.suggested.setFocus()
