"""The level picker that every game uses."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from funfair.views.widgets.controls import SPACING, Switcher, column, holder
from funfair.views.widgets.tile import Tile, TileButton, tile_size

LEVEL_PICTURE = QSize(176, 132)
LEVEL_COLUMNS = 4

_SCROLL_BAR_ROOM = 16


class PickerSheet(QWidget):
    """A picker, or a sheet that is reached from one: the game waits underneath."""


class ButtonArea(QScrollArea):
    """A scroll area that passes keys on, so that the arrows move the focus rather than scroll."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Picker(PickerSheet):
    """Groups of tiles, one group shown at a time. Two rows are in view; more scroll.

    Attributes:
        group: The name of the group that is shown.
    """

    def __init__(
        self,
        groups: Mapping[str, Callable[[], Sequence[Tile]]],
        first: str,
        picture: QSize,
        columns: int,
        footers: Mapping[str, QWidget] | None = None,
    ) -> None:
        """Take a function that makes each group's tiles, and any widget to stand under a group."""
        super().__init__()
        self.buttons: list[TileButton] = []
        self._footers = footers or {}
        self._groups = groups
        self._picture = picture
        self._columns = columns
        self._switcher = Switcher({name: name for name in groups})
        self._switcher.chosen.connect(self._show_group)
        if len(groups) == 1:
            self._switcher.hide()
        self._area = ButtonArea()
        tile = tile_size(picture) + QSize(SPACING, SPACING)
        self._size = QSize(columns * tile.width() + _SCROLL_BAR_ROOM, 2 * tile.height())
        self._area.setMinimumWidth(self._size.width())
        self.setLayout(
            column(self._switcher, self._area, *self._footers.values(), spacing=2 * SPACING - 4)
        )
        self._show_group(first)

    @property
    def suggested(self) -> QWidget | None:
        """The tile that should have the focus: what is being played, or else what is next."""
        return max(
            self.buttons,
            key=lambda button: (button.tile.is_playing, button.tile.suggested),
            default=None,
        )

    def sizeHint(self) -> QSize:
        """Ask for two whole rows."""
        strips_height = 0
        for strip in (self._switcher, *self._footers.values()):
            if not strip.isHidden():
                strips_height += strip.sizeHint().height() + 2 * SPACING
        return self._size + QSize(0, strips_height)

    def showEvent(self, event: QShowEvent) -> None:
        """Scroll to the tile that has the focus, once the tiles have been laid out."""
        QTimer.singleShot(0, self, self._scroll_to_focus)

    def refresh(self, focus: int | None = None) -> None:
        """Make the tiles afresh. The focus goes to the tile at an index, or stays where it was."""
        if focus is None:
            focus = self._focused_index()
        scrolled = self._area.verticalScrollBar().value()
        self._show_group(self.group)
        self._area.verticalScrollBar().setValue(scrolled)
        if focus is not None and self.buttons:
            button = self.buttons[min(focus, len(self.buttons) - 1)]
            button.setFocus()
            self._area.ensureWidgetVisible(button)

    def _focused_index(self) -> int | None:
        for index, button in enumerate(self.buttons):
            if button.hasFocus():
                return index
        return None

    def _scroll_to_focus(self) -> None:
        focus = self.window().focusWidget()
        if focus in self.buttons:
            self._area.ensureWidgetVisible(focus)

    def _show_group(self, name: str) -> None:
        self.group = name
        for group, footer in self._footers.items():
            footer.setVisible(group == name)
        self._switcher.show_choice(name)
        self.buttons = [TileButton(tile, self._picture) for tile in self._groups[name]()]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(SPACING)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        for index, button in enumerate(self.buttons):
            grid_row, grid_column = divmod(index, self._columns)
            grid.addWidget(button, grid_row, grid_column)
        contents = holder(grid)
        contents.setObjectName("contents")
        had_focus = self._area.isAncestorOf(self.window().focusWidget() or self)
        if old := self._area.takeWidget():
            old.setParent(self)  # not deleted at once: one of its tiles may be handling a key
            old.deleteLater()
        self._area.setWidget(contents)
        self.updateGeometry()
        contents.show()
        if had_focus and self.suggested:
            self.suggested.setFocus()
