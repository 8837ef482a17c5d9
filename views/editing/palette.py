"""The sandbox's tools, and the list in which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QKeyEvent, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from funfair.models.i18n.file_words import spaced
from funfair.models.i18n.translation import tr
from funfair.models.level.items import Frame, Item
from funfair.views.editing.scene import LevelPainters
from funfair.views.style import art
from funfair.views.style.theme import CREAM, PLUM, SMOOTH
from funfair.views.widgets.controls import ENTER_KEYS

SELECT = "select"
SEVERAL = "several"
"""The tool that selects as if Shift were held."""
LINK = "link"
Tool = str | type[Item]

_WIDTH = 178
_ICON_SIDE = 27
_ICON_PIXELS = 3 * _ICON_SIDE  # enough for a screen that is scaled threefold
_SAMPLE_FRAME = Frame(0, 0, 56, 40)  # the proportions in which the palette draws an item


class Palette(QListWidget):
    """The list of tools.

    Attributes:
        tools: The tool of each row.
        enter_pressed: Emitted when Enter is pressed on a tool.
    """

    enter_pressed = Signal()

    def __init__(self, kinds: Sequence[type[Item]], painters: LevelPainters) -> None:
        super().__init__()
        self.tools: list[Tool] = [SELECT, SEVERAL]
        if any(kind.LINKS_TO for kind in kinds):
            self.tools.append(LINK)
        self.tools.extend(kinds)
        self.setAccessibleName(tr("Palette"))
        self.setFixedWidth(_WIDTH)
        self.setIconSize(QSize(_ICON_SIDE, _ICON_SIDE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        names = {SELECT: tr("Select"), SEVERAL: tr("Multi-select"), LINK: tr("Link")}
        for tool in self.tools:
            name = names[tool] if isinstance(tool, str) else spaced(tool.word())
            self.addItem(QListWidgetItem(_icon(tool, painters), name))
        self.setCurrentRow(0)

    @property
    def tool(self) -> Tool:
        """The tool that is chosen."""
        return self.tools[max(self.currentRow(), 0)]

    def choose_select(self) -> None:
        """Go back to the Select tool, and leave the list scrolled to where the user had it."""
        scrolled = self.verticalScrollBar().value()
        self.setCurrentRow(0)
        if not self.hasFocus():
            self.verticalScrollBar().setValue(scrolled)

    def showEvent(self, event: QShowEvent) -> None:
        """Widen the palette if this language's words need it."""
        needed = self.sizeHintForColumn(0) + self.verticalScrollBar().sizeHint().width()
        self.setFixedWidth(max(_WIDTH, needed + 2 * self.frameWidth()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.enter_pressed.emit()
        else:
            super().keyPressEvent(event)


def _icon(tool: Tool, painters: LevelPainters) -> QIcon:
    side = _ICON_PIXELS
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PLUM))
        painter.drawRoundedRect(image.rect(), side / 5, side / 5)
        if isinstance(tool, str):
            art.draw_centred(painter, f"icons/{tool}", side / 2, side / 2, side * 0.75, CREAM)
        else:
            item = tool().reframed(_SAMPLE_FRAME)
            frame = item.frame()
            scale = side * 0.8 / max(frame.width, frame.height)
            painter.translate(side / 2, side / 2)
            painter.scale(scale, scale)
            painters.item(painter, item)
    return QIcon(QPixmap.fromImage(image))
