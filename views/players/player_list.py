"""The first page of "Who's playing?": everyone's portrait, and the players who were removed."""

from collections.abc import Callable, Sequence
from functools import cmp_to_key, partial
from itertools import pairwise

from PySide6.QtCore import QCollator, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QScrollArea, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player, name_key
from funfair.views.input.announcements import announce
from funfair.views.input.focus import show_focus
from funfair.views.players.name_badge import NameBadge
from funfair.views.players.portrait_button import PortraitButton
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import (
    ARROW_KEYS,
    MARGIN,
    STRETCH,
    Button,
    column,
    holder,
    label,
    row,
    set_role,
)

_COLUMNS = 6
_SIDE_FOR_ROWS = {1: 112, 2: 96}
_SMALLEST_SIDE = 64


class _Area(QScrollArea):
    """Leaves the arrows to the dialog, where they move the focus. The view follows the focus."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class PlayerList(QWidget):
    """The players, by name. A signal that is about one of them carries that `Player`.

    Attributes:
        tiles: Each player's button, by their number.
        name_wanted: Emitted by the tile of someone who plays alone and has no name.
    """

    chosen = Signal(object)
    change_wanted = Signal(object)
    return_wanted = Signal(object)
    erase_wanted = Signal(object)
    name_wanted = Signal()
    add_wanted = Signal()

    def __init__(self, close: Callable[[], object]) -> None:
        super().__init__()
        self.tiles: dict[int, PortraitButton] = {}
        self._players: list[Player] = []
        self._undo_for: Player | None = None
        self._removed_panel = QWidget()
        self._area = _Area()
        self._area.setWidgetResizable(True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.message = label(wrap=True)
        self.message.setMinimumWidth(1)  # a long name must not widen the dialog
        self._undo = Button(tr("Undo"), "undo", self._undo_removal)
        self._change = Button(tr("Change or remove…"), "edit", self._show_mode)
        self._change.setCheckable(True)
        self._unfold = Button(tr("Removed players"), "unfold", self._show_removed)
        self._unfold.setCheckable(True)
        self._close = Button(tr("Close"), on_click=close)
        message_row = row(self.message, self._undo)
        message_row.setStretch(0, 1)
        buttons = row(self._change, self._unfold, STRETCH, self._close)
        board = holder(column(self._area, margin=6), "panel")
        layout = column(Title(tr("Who's playing?"), 42), board, message_row, buttons, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_players(
        self, players: Sequence[Player], current: Player, removed: Sequence[Player]
    ) -> None:
        """Show the players on the list, and those who can be brought back."""
        self._players = _by_name(players)
        grid = self._grid(current)
        self._removed_panel = self._panel_of(_by_name(removed))
        contents = holder(column(STRETCH, grid, STRETCH, self._removed_panel, margin=4))
        contents.setObjectName("contents")
        if old_contents := self._area.takeWidget():
            old_contents.deleteLater()  # not at once: one of its buttons may be being clicked
        self._area.setWidget(contents)
        self._unfold.relabel(tr("Removed players ({})").format(len(removed)), "unfold")
        self._unfold.setVisible(bool(removed))
        self._unfold.setChecked(self._unfold.isChecked() and bool(removed))
        self._removed_panel.setVisible(self._unfold.isChecked())
        self._change.setChecked(False)
        self._show_mode()
        buttons = [*contents.findChildren(Button), self._undo, self._change, self._unfold]
        for before, after in pairwise([*buttons, self._close]):
            self.setTabOrder(before, after)

    def wanted_height(self) -> int:
        """Return the height at which nothing would need scrolling."""
        contents = self._area.widget()
        assert contents is not None
        around = self.sizeHint().height() - self._area.sizeHint().height()
        return around + contents.sizeHint().height()

    def tell(self, text: str, role: str = "", undo_for: Player | None = None) -> None:
        """Say how something went, with a button to bring back a player who was just removed."""
        self._undo_for = undo_for
        set_role(self.message, role)
        self.message.setText(text)
        self._undo.setVisible(undo_for is not None)
        if role != "muted":
            announce(self, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go to the next name that starts with a letter, or undo a removal."""
        letter = name_key(event.text())
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo_removal()
        elif letter.isalnum():
            self._focus_next_with(letter)
        else:
            event.ignore()

    def _focus_next_with(self, letter: str) -> None:
        tiles = [
            self.tiles[player.number]
            for player in self._players
            if name_key(player.shown_name).startswith(letter)
        ]
        focus = QApplication.focusWidget()
        if tiles:
            place = tiles.index(focus) + 1 if focus in tiles else 0
            show_focus(tiles[place % len(tiles)])

    def _grid(self, current: Player) -> QLayout:
        rows = len(self._players) // _COLUMNS + 1  # with the button for a new player
        side = _SIDE_FOR_ROWS.get(rows, _SMALLEST_SIDE)
        self.tiles = {}
        for player in self._players:
            caption = tr("Add your name") if self._lacks_own_name() else player.shown_name
            tile = PortraitButton(player.picture, caption, side)
            tile.clicked.connect(partial(self._tile_clicked, player))
            self.tiles[player.number] = tile
        self.tiles[current.number].is_marked = True
        self.tiles[current.number].setAccessibleDescription(tr("Playing now"))
        add = PortraitButton("", tr("New player"), side)
        add.clicked.connect(self.add_wanted)
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for place, tile in enumerate([*self.tiles.values(), add]):
            grid.addWidget(tile, place // _COLUMNS, place % _COLUMNS)
        return grid

    def _panel_of(self, removed: Sequence[Player]) -> QWidget:
        rows = []
        for player in removed:
            badge = NameBadge()
            badge.show_player(player)
            back = Button(tr("Bring back"), "undo", partial(self.return_wanted.emit, player))
            back.setAccessibleName(tr("Bring back {}").format(player.shown_name))
            erase = Button(tr("Erase…"), "delete", partial(self.erase_wanted.emit, player))
            erase.setAccessibleName(tr("Erase {}").format(player.shown_name))
            rows.append(row(badge, STRETCH, back, erase))
        return holder(column(*rows, margin=MARGIN), "well")

    def _lacks_own_name(self) -> bool:
        """Return whether the list holds only one player, who has no name."""
        return len(self._players) == 1 and not self._players[0].name

    def _tile_clicked(self, player: Player) -> None:
        if self._change.isChecked():
            self.change_wanted.emit(player)
        elif self._lacks_own_name():
            self.name_wanted.emit()
        else:
            self.chosen.emit(player)

    def _show_mode(self) -> None:
        """Show whether a click on a portrait plays as that player, or changes them."""
        is_changing = self._change.isChecked()
        if is_changing and len(self._players) == 1:
            self._change.setChecked(False)
            self.change_wanted.emit(self._players[0])
            return
        for tile in self.tiles.values():
            tile.shows_pencil = is_changing or self._lacks_own_name()
            tile.update()
        if is_changing:
            self.tell(tr("Choose the player to change or remove."))
        else:
            self.tell(tr("Each player has their own results, games and settings."), "muted")

    def _show_removed(self) -> None:
        self._removed_panel.setVisible(self._unfold.isChecked())
        if self._unfold.isChecked():
            focus_when_laid_out(self._removed_panel.findChildren(Button)[0])

    def _undo_removal(self) -> None:
        if self._undo_for is not None:
            self.return_wanted.emit(self._undo_for)


def focus_when_laid_out(button: QWidget) -> None:
    """Give a new button the focus, and scroll to it once it has its place."""
    button.setFocus()
    QTimer.singleShot(0, button, partial(show_focus, button))


def _by_name(players: Sequence[Player]) -> list[Player]:
    in_order = cmp_to_key(QCollator().compare)
    return sorted(players, key=lambda player: in_order(name_key(player.shown_name)))
