"""The level picker that every game uses."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from funfair.models.i18n.translation import tr, tr_n
from funfair.views.input.announcements import announce
from funfair.views.widgets.controls import SPACING, Switcher, column, holder, label
from funfair.views.widgets.tile import Tile, TileButton
from funfair.views.widgets.tile_arrangement import arrange

LEVEL_PICTURE = QSize(176, 132)
LEVEL_COLUMNS = 4

_LEAST_AREA = QSize(200, 80)
_INVITATION_WIDTH = 380
_INVITATION_HEIGHT = 240
_INVITATION_MARGIN = 20
_EMPTY_HEIGHT = 150


def level_count(count: int) -> str:
    """Word a number of levels."""
    return tr_n("{:,} level", "{:,} levels", count).format(count)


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


class TileArea(ButtonArea):
    """A group's tiles, at the size that suits their number and the room that a card gives them.

    Attributes:
        invitation: The words that stand in a group with no level in it.
    """

    def __init__(self, picture: QSize, columns: int) -> None:
        super().__init__()
        self.buttons: list[TileButton] = []
        self.invitation = ""
        self._picture = picture
        self._columns = columns
        self._grid = QGridLayout()
        self._beside: list[QWidget] = []
        self._room = QSize()
        self._used = QSize()

    def sizeHint(self) -> QSize:
        """Ask for little. The card measures all else, and then calls `fit_into`."""
        return _LEAST_AREA

    def minimumSizeHint(self) -> QSize:
        return _LEAST_AREA

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        """Replace the tiles."""
        self.buttons = [TileButton(tile, self._picture) for tile in tiles]
        self.invitation = _invitation_for(tiles)
        self._beside = [_invitation_label(self.invitation, bool(tiles))] if self.invitation else []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(SPACING)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self._arrange()
        contents = holder(self._grid)
        contents.setObjectName("contents")
        if old := self.takeWidget():
            old.setParent(self)  # not deleted at once: one of its tiles may be handling a key
            old.deleteLater()
        self.setWidget(contents)
        contents.show()

    def fit_into(self, room: QSize) -> QSize:
        """Arrange the tiles for a room, and return how much of it they use."""
        if room != self._room:
            self._room = room
            self._arrange()
            QTimer.singleShot(0, self, self._scroll_to_focus)
        return self._used

    def showEvent(self, event: QShowEvent) -> None:
        """Scroll to the tile that has the focus, once the tiles have been laid out."""
        QTimer.singleShot(0, self, self._scroll_to_focus)

    def _scroll_to_focus(self) -> None:
        focus = self.window().focusWidget()
        if focus in self.buttons:
            self.ensureWidgetVisible(focus, 0, 0)

    def _arrange(self) -> None:
        beside = QSize(_INVITATION_WIDTH + SPACING if self._beside else 0, 0)
        room = self._room.expandedTo(_LEAST_AREA + beside) - beside
        if self._beside:
            room.setHeight(min(room.height(), _INVITATION_HEIGHT))
        arrangement = arrange(len(self.buttons), self._picture, self._columns, room)
        self._used = beside + (arrangement.size if self.buttons else QSize(0, _EMPTY_HEIGHT))
        for index, button in enumerate(self.buttons):
            button.fit(arrangement.picture, arrangement.tile)
            self._put(button, *divmod(index, arrangement.columns))
        for words in self._beside:
            words.setFixedSize(_INVITATION_WIDTH, self._used.height())
            self._put(words, 0, len(self.buttons))

    def _put(self, widget: QWidget, grid_row: int, grid_column: int) -> None:
        self._grid.removeWidget(widget)
        self._grid.addWidget(widget, grid_row, grid_column)


def _invitation_for(tiles: Sequence[Tile]) -> str:
    if not tiles:
        return tr("There are no levels here yet.")
    return tiles[0].invitation if len(tiles) == 1 else ""


def _invitation_label(text: str, has_tile: bool) -> QWidget:
    words = label(text, "heading", wrap=True, centred=not has_tile)
    words.setContentsMargins(_INVITATION_MARGIN, 0, _INVITATION_MARGIN, 0)
    return words


class Picker(PickerSheet):
    """Groups of tiles, one group shown at a time.

    Attributes:
        group: The name of the group that is shown.
        switcher: The buttons that choose a group.
        area: The tiles.
    """

    def __init__(
        self,
        groups: Mapping[str, Callable[[], Sequence[Tile]]],
        first: str,
        picture: QSize,
        columns: int,
        footers: Mapping[str, QWidget] | None = None,
        counters: Mapping[str, Callable[[int], str]] | None = None,
    ) -> None:
        """Take a function that makes each group's tiles, and any widget to stand under a group.

        `picture` is a thumbnail's usual size, and `columns` the fewest in a row when they scroll.
        `counters` word the number of tiles in each group that holds something other than levels.
        """
        super().__init__()
        self._footers = footers or {}
        self._counters = counters or {}
        self._groups = groups
        self.switcher = Switcher({name: name for name in groups})
        self.switcher.chosen.connect(self._switch_to)
        if len(groups) == 1:
            self.switcher.hide()
        self.area = TileArea(picture, columns)
        layout = column(self.switcher, self.area, *self._footers.values(), spacing=2 * SPACING - 4)
        layout.setStretchFactor(self.area, 1)
        self.setLayout(layout)
        self._show_group(first)

    @property
    def buttons(self) -> list[TileButton]:
        """The tiles of the group that is shown."""
        return self.area.buttons

    @property
    def suggested(self) -> QWidget | None:
        """The tile that should have the focus: what is being played, or else what is next."""
        return max(
            self.buttons,
            key=lambda button: (button.tile.is_playing, button.tile.suggested),
            default=None,
        )

    def spoken(self) -> str:
        """Return which group is shown and how much is in it, for a screen reader."""
        count = len([button for button in self.buttons if not button.tile.invitation])
        contents = self.area.invitation or self._counters.get(self.group, level_count)(count)
        return f"{self.group}. {contents}" if len(self._groups) > 1 else contents

    def refresh(self, focus: int | None = None) -> None:
        """Make the tiles afresh. The focus goes to the tile at an index, or stays where it was."""
        if focus is None:
            focus = self._focused_index()
        scrolled = self.area.verticalScrollBar().value()
        self._show_group(self.group)
        self.area.verticalScrollBar().setValue(scrolled)
        if focus is not None and self.buttons:
            button = self.buttons[min(focus, len(self.buttons) - 1)]
            button.setFocus()
            self.area.ensureWidgetVisible(button)

    def _focused_index(self) -> int | None:
        for index, button in enumerate(self.buttons):
            if button.hasFocus():
                return index
        return None

    def _switch_to(self, name: str) -> None:
        self._show_group(name)
        announce(self, self.spoken())

    def _show_group(self, name: str) -> None:
        self.group = name
        for group, footer in self._footers.items():
            footer.setVisible(group == name)
        self.switcher.show_choice(name)
        had_focus = self.area.isAncestorOf(self.window().focusWidget() or self)
        self.area.show_tiles(self._groups[name]())
        self.updateGeometry()
        if had_focus and self.suggested:
            self.suggested.setFocus()
