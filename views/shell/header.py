"""The band at the top of the window: the logo, the tabs, bunting, and who is playing."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from funfair.models.i18n.translation import tr
from funfair.views.shell.page_slot import PageSlot
from funfair.views.style import art
from funfair.views.style.bunting import paint_swag
from funfair.views.style.lettering import draw_title
from funfair.views.style.theme import GOLD, font, look, round_pen
from funfair.views.widgets.controls import set_role
from funfair.views.widgets.painted_button import PaintedButton, draw_line

_SWAG_WIDTH = 150
_PICTURE = 30
_PICTURE_ONLY_WIDTH = 50
_LOGO_WIDTH = 160
_WIDEST_CHIP = 190
_NAME_PIXELS = 14
_TIGHT_BELOW = 1120  # in a narrower window the tabs stand closer, to leave room for a name


class HeaderButton(PaintedButton):
    """A picture, and words beside it if the header has room."""

    def __init__(self, name: str, picture: str) -> None:
        super().__init__(name)
        self.picture = picture

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self.HEIGHT)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.hasFocus():
            painter.setPen(round_pen(GOLD, 2))
        if self.underMouse():
            painter.setBrush(QColor(look.theme.header_hover))
        painter.drawRoundedRect(area.adjusted(4, 2, -4, -1), 12, 12)
        middle = area.center().y() + 1
        art.draw_centred(painter, self.picture, _PICTURE_ONLY_WIDTH / 2, middle, _PICTURE)
        if self.width() > _PICTURE_ONLY_WIDTH:
            self.paint_words(painter, area.adjusted(_PICTURE_ONLY_WIDTH - 4, 6, -8, -4))

    def paint_words(self, painter: QPainter, area: QRectF) -> None:
        """Paint what goes beside the picture."""
        raise NotImplementedError


class _Logo(HeaderButton):
    def paint_words(self, painter: QPainter, area: QRectF) -> None:
        draw_title(painter, "Funfair", area, GOLD)


class _PlayerChip(HeaderButton):
    player_name = ""

    def wanted_width(self) -> int:
        """Return the width that shows all of the name, unless that is very long."""
        if not self.player_name:
            return 0
        name_width = QFontMetrics(font(_NAME_PIXELS)).horizontalAdvance(self.player_name)
        return min(_PICTURE_ONLY_WIDTH + name_width + 10, _WIDEST_CHIP)

    def paint_words(self, painter: QPainter, area: QRectF) -> None:
        draw_line(painter, self.player_name, area, look.theme.on_header, _NAME_PIXELS)


class HeaderTabs(QTabWidget):
    """The tabs and their pages. The fairground's page comes last, and its tab is never seen.

    Attributes:
        logo: Leads to the fairground. It is on the left, which no notice covers.
        chip: Shows who is playing, if there are several players.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("tabs")
        self.setIconSize(QSize(26, 26))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it would take the arrows
        self.tabBar().setAccessibleName(tr("Attractions"))
        if pages := self.findChild(QStackedWidget):
            pages.setAccessibleName(tr("Attractions"))  # or Orca would say "layered pane"
        self.logo = _Logo(tr("Fairground"), "funfair")
        self.chip = _PlayerChip("", "")
        self.setCornerWidget(self.logo, Qt.Corner.TopLeftCorner)
        self.setCornerWidget(self.chip, Qt.Corner.TopRightCorner)
        self.logo.show()
        self.chip.hide()
        for keys, steps in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):  # a stage would take them
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self.step, steps))

    @property
    def fairground_index(self) -> int:
        """The index of the fairground's page, which is also the number of tabs that are seen."""
        return self.count() - 1

    def add_fairground(self) -> None:
        """Add the last page. Clicks, the wheel and Ctrl+Tab all pass over its tab."""
        index = self.addTab(PageSlot(), tr("Fairground"))
        self.tabBar().setTabEnabled(index, False)
        self.setTabVisible(index, False)

    def setCurrentIndex(self, index: int) -> None:
        """Go to a page. Qt would pass the focus round first, and a screen reader would follow."""
        focused = self.window().focusWidget()
        if focused and index != self.currentIndex():
            focused.clearFocus()
        super().setCurrentIndex(index)

    def step(self, steps: int) -> None:
        """Go to the next tab, or with -1 to the one before. The fairground is before the first."""
        index = self.currentIndex()
        if index == self.fairground_index and steps > 0:
            index = -1
        self.setCurrentIndex((index + steps) % self.fairground_index)

    def show_player(self, name: str, picture: str) -> None:
        """Show who is playing, or with no name show nobody."""
        self.chip.player_name = name
        self.chip.picture = picture
        self.chip.relabel(tr("{} is playing. Change player").format(name))
        self.chip.update()
        self._share_room()

    def show_header(self, is_shown: bool) -> None:
        """Show or hide all that is above the page."""
        self.tabBar().setVisible(is_shown)
        self.logo.setVisible(is_shown)
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.tabBar().height()
        if event.rect().top() > height or self.tabBar().isHidden():
            return
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), height, QColor(look.theme.header))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = self.tabBar().geometry().right() + 20
            room = self.width() - self.chip.wanted_width() - 16 - left
            swags = room // _SWAG_WIDTH
            for number in range(swags):
                swag = QRectF(left + number * room / swags, 3, room / swags, 9)
                paint_swag(painter, swag, flags=6, flag_length=15, number=number)

    def _share_room(self) -> None:
        """Give the tabs what they need, then the player's name, and then the logo's word."""
        bar = self.tabBar()
        role = "tight" if self.width() < _TIGHT_BELOW else ""
        if role != bar.property("role"):
            set_role(bar, role)
            bar.setIconSize(bar.iconSize())  # which makes it measure its tabs again
        room = self.width() - bar.sizeHint().width()
        chip_width = min(self.chip.wanted_width(), room - _PICTURE_ONLY_WIDTH)
        self.chip.setFixedWidth(max(chip_width, _PICTURE_ONLY_WIDTH))
        self.chip.setVisible(bool(self.chip.player_name) and not bar.isHidden())
        has_room_for_word = room - chip_width >= _LOGO_WIDTH
        self.logo.setFixedWidth(_LOGO_WIDTH if has_room_for_word else _PICTURE_ONLY_WIDTH)
