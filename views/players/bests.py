"""The bests of everyone on this computer: as a table, and as one line on a result card."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import frozen
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QSizePolicy,
    QWidget,
)

from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player
from funfair.views.input.announcements import announce
from funfair.views.players.portrait import portrait_pixmap
from funfair.views.style import art
from funfair.views.style.theme import font
from funfair.views.widgets.controls import (
    SCROLL_BAR_ROOM,
    STRETCH,
    Button,
    Switcher,
    column,
    holder,
    label,
    row,
    set_tip,
)
from funfair.views.widgets.picker import ButtonArea, PickerSheet
from funfair.views.widgets.stack import Stack

Action = Callable[[], object]

_PORTRAIT = 34
_AWARD = 22
_PLACE_WIDTH = 26
_NAME_WIDTH = 230
_NARROW_NAME_WIDTH = 150
_STRIP_NAME_WIDTH = 80
_NAME_PIXELS = 14
_LINE_HEIGHT = 44
_LINE_GAP = 2
_MOST_SPOKEN = 3
_MOST_IN_VIEW = 7
_FEWEST_IN_VIEW = 5  # in the smallest window


@frozen(kw_only=True)
class ShownResult:
    """A result, as the bests show it.

    Attributes:
        text: The time, the score or the moves.
        awards: The pictures, in `resources/awards`, of its medal or its stars.
        spoken: Those awards in words, for a screen reader.
        notes: Anything more, such as that it had a hint.
    """

    text: str
    awards: Sequence[str] = ()
    spoken: str = ""
    notes: Sequence[str] = ()


@frozen(kw_only=True)
class BestLine:
    """A player's place and result, and what can be done with the run, if one was kept."""

    place: int
    player: Player
    is_own: bool
    result: ShownResult
    race: Action | None = None
    watch: Action | None = None

    def notes(self) -> Sequence[str]:
        """Return the small words under the player's name."""
        return [tr("You"), *self.result.notes] if self.is_own else self.result.notes

    def spoken(self) -> str:
        """Return the whole line in words, for a screen reader."""
        result = self.result
        words = [f"{self.place}. {self.player.shown_name}", result.text, result.spoken]
        return ", ".join(word for word in (*words, *self.notes()) if word)


class BestsSheet(PickerSheet):
    """A table of bests, or several under a switcher.

    Attributes:
        tables: Each table, by its title.
        table: The one that is shown.
        title: That table's title.
    """

    def __init__(
        self, boards: Mapping[str, Sequence[BestLine]], first: str, note: str = ""
    ) -> None:
        super().__init__()
        self.tables = {title: _ScrollingTable(lines) for title, lines in boards.items()}
        self.title = first
        self.table = self.tables[first]
        self._stack = Stack()
        for table in self.tables.values():
            self._stack.add_page(table)
        if len(boards) == 1:
            heading: QWidget = label(first, "heading", wrap=True, centred=True)
        else:
            switcher = Switcher({title: title for title in boards})
            switcher.chosen.connect(self._show_table)
            switcher.buttons[first].click()
            heading = switcher
        middle = row(self._stack)
        if any(_needs_arrows(lines) for lines in boards.values()):
            up = Button(tr("Scroll up"), "up", partial(self._scroll, -1), role="icon")
            down = Button(tr("Scroll down"), "down", partial(self._scroll, 1), role="icon")
            middle.addLayout(column(up, STRETCH, down))
        layout = column(heading, middle)
        if note:
            layout.addWidget(label(note, "muted", wrap=True, centred=True))
        self.setLayout(layout)
        self.setAccessibleDescription(self._spoken())

    def _spoken(self) -> str:
        """Return the first lines of the table that is shown, and the player's own."""
        lines = self.table.contents.lines
        told = [line for index, line in enumerate(lines) if index < _MOST_SPOKEN or line.is_own]
        return "\n".join([self.title, *(line.spoken() for line in told)])

    def _show_table(self, title: str) -> None:
        self.title = title
        self.table = self.tables[title]
        self._stack.show_page(self.table)
        self.setAccessibleDescription(self._spoken())
        announce(self, self._spoken())

    def _scroll(self, pages: int) -> None:
        bar = self.table.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())


class BestsTable(QFrame):
    """Lines of bests. In two columns they are narrow, and their buttons have no words.

    Attributes:
        lines: What is shown.
        race_buttons: The button that races each player who can be raced.
        own_row: The last line of the player who is playing, if they have one.
    """

    def __init__(self, lines: Sequence[BestLine], rows: int = 0) -> None:
        """With `rows`, a second column begins after that many lines."""
        super().__init__()
        self.lines = lines
        self.race_buttons: dict[Player, Button] = {}
        self.own_row: QWidget | None = None
        self._is_narrow = rows > 0
        grid = QGridLayout()
        grid.setVerticalSpacing(_LINE_GAP)
        for index, line in enumerate(lines):
            grid_column, grid_row = divmod(index, rows or len(lines))
            grid.addWidget(self._row(line), grid_row, grid_column)
        if not lines:
            grid.addWidget(label(tr("Nobody else has a result here yet."), "muted", centred=True))
        self.setLayout(column(grid, STRETCH))

    def _row(self, line: BestLine) -> QWidget:
        name = line.player.shown_name
        result = line.result
        place = label(f"{line.place}.", "muted")
        place.setFixedWidth(_PLACE_WIDTH)
        width = _NARROW_NAME_WIDTH if self._is_narrow else _NAME_WIDTH
        notes = line.notes()
        who = column(STRETCH, _name_label(name, width), spacing=0)
        if notes:
            who.addWidget(label(" · ".join(notes), "caption"))
        who.addStretch(1)
        layout = row(place, _portrait(line.player), who, STRETCH, label(result.text, "heading"))
        layout.setContentsMargins(8, 0, 4, 0)
        layout.addLayout(row(*(_award(award) for award in result.awards), spacing=0))
        if any(other.race for other in self.lines):
            race = self._button(
                tr("Race", "a player"), tr("Race {}").format(name), "ghost", line.race
            )
            layout.addWidget(race)
            if line.race:
                self.race_buttons.setdefault(line.player, race)
        if any(other.watch for other in self.lines):
            watch_name = tr("Watch {} play").format(name)
            layout.addWidget(self._button(tr("Watch"), watch_name, "film", line.watch))
        frame = holder(layout, "well" if line.is_own else "")
        frame.setFixedHeight(_LINE_HEIGHT)
        frame.setAccessibleName(line.spoken())
        for button in frame.findChildren(Button):
            button.setAccessibleDescription(line.spoken())
        if line.is_own:
            self.own_row = frame
        return frame

    def _button(self, text: str, name: str, icon: str, action: Action | None) -> Button:
        """Return a line's button. With nothing to do it only keeps the columns in line."""
        if self._is_narrow:
            button = Button(name, icon, action, role="icon")
        else:
            button = Button(text, icon, action)
            button.setAccessibleName(name)
        if action is None:
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
            button.hide()
        return button


class _ScrollingTable(ButtonArea):
    """A table that scrolls if it is long, and opens at the player's own line."""

    def __init__(self, lines: Sequence[BestLine]) -> None:
        super().__init__()
        self.contents = BestsTable(lines)
        self.contents.setObjectName("contents")
        self.setWidget(self.contents)

    def sizeHint(self) -> QSize:
        # The lines were first measured before they had the window's style.
        self.ensurePolished()
        for layout in reversed(self.contents.findChildren(QLayout)):
            layout.activate()
        wanted = self.contents.sizeHint()
        height = min(wanted.height(), _MOST_IN_VIEW * (_LINE_HEIGHT + _LINE_GAP))
        return QSize(wanted.width() + SCROLL_BAR_ROOM, height)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._scroll_to_own_row)

    def _scroll_to_own_row(self) -> None:
        if self.contents.own_row is not None:
            self.ensureWidgetVisible(self.contents.own_row, 0, 0)


def rival_strip(rival: BestLine, own_place: int | None, show_bests: Action) -> QWidget:
    """Return a result card's line: another player's result, a race with it, and all the bests."""
    name = _elided(rival.player.shown_name, _STRIP_NAME_WIDTH)
    result = tr("{name} has {result}").format(name=name, result=rival.result.text)
    whole = tr("{name} has {result}").format(name=rival.player.shown_name, result=rival.result.text)
    headline = label(result)
    if result != whole:
        headline.setAccessibleName(whole)
        set_tip(headline, whole)
    words = column(headline, spacing=0)
    if rival.result.notes:
        words.addWidget(label(" · ".join(rival.result.notes), "caption"))
    if own_place == 1 and rival.place == 1:
        words.addWidget(label(tr("You share the lead"), "caption"))
    elif own_place == 1:
        words.addWidget(label(tr("You lead"), "caption"))
    elif own_place is not None:
        words.addWidget(label(tr("You are number {}").format(own_place), "caption"))
    layout = row(_portrait(rival.player), words, STRETCH, spacing=6, margin=4)
    if rival.race is not None:
        race = Button(tr("Race", "a player"), "ghost", rival.race)
        race.setAccessibleName(tr("Race {}").format(rival.player.shown_name))
        layout.addWidget(race)
    layout.addWidget(Button(tr("Everyone's bests"), "trophy", show_bests, role="icon"))
    strip = holder(layout, "well")
    strip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return strip


def _needs_arrows(lines: Sequence[BestLine]) -> bool:
    """Return whether a table is long, and has no buttons by which keys or a pad could scroll it."""
    return len(lines) > _FEWEST_IN_VIEW and not any(line.watch for line in lines)


def _elided(text: str, width: int) -> str:
    metrics = QFontMetrics(font(_NAME_PIXELS, bold=False))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def _name_label(name: str, width: int) -> QLabel:
    """Return a label of some width. A name that is too long for it is cut short."""
    fitted = label(_elided(name, width))
    fitted.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    fitted.setMinimumWidth(width)
    if fitted.text() != name:
        fitted.setAccessibleName(name)
        set_tip(fitted, name)
    return fitted


def _portrait(player: Player) -> QLabel:
    picture = QLabel()
    picture.setPixmap(portrait_pixmap(player.picture, _PORTRAIT, picture.devicePixelRatio()))
    return picture


def _award(award: str) -> QLabel:
    picture = QLabel()
    picture.setPixmap(art.icon(f"awards/{award}").pixmap(_AWARD))
    return picture
