"""The sheets on which a level is named, and a pack is made or looked at."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QProgressBar

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack
from funfair.models.players.player import LONGEST_NAME
from funfair.views.input.announcements import announce
from funfair.views.library.level_list import LevelList, tick
from funfair.views.shell.commands import Choice
from funfair.views.widgets.controls import STRETCH, Button, column, label, row, set_role, tip_text
from funfair.views.widgets.names import name_field, shortened
from funfair.views.widgets.picker import Picker, PickerSheet

_BAR_WIDTH = 140
_MOST_NAMES = 5


def by_line(author: str) -> str:
    """Return `by NAME`, or "" if the author is not known."""
    return tr("by {}").format(shortened(author)) if author else ""


def level_name(level: Level) -> str:
    """Return what to call a level in a sentence."""
    return shortened(shown_name(level.name)) or tr("Untitled")


def pack_title(pack: Pack) -> str:
    """Return what to call a pack."""
    return shortened(pack.name) or tr("A pack")


def some_names(names: Sequence[str]) -> str:
    """Return a list of names for a sentence. A long one ends with how many more there are."""
    listed = ", ".join(names[:_MOST_NAMES])
    others = len(names) - _MOST_NAMES
    if others <= 0:
        return listed
    return tr_n("{} and {:,} other", "{} and {:,} others", others).format(listed, others)


class NameSheet(PickerSheet):
    """Asks for a name and an author."""

    def __init__(self, purpose: str, name: str, author: str, is_one_line: bool = False) -> None:
        super().__init__()
        self.name = name_field(purpose, name)
        self.author = name_field(tr("Author"), author)
        self.name.selectAll()
        box = row if is_one_line else column
        self.setLayout(box(self.name, self.author))


class SenderSheet(PickerSheet):
    """Asks a player who has no name for one, to go on their results."""

    def __init__(self) -> None:
        super().__init__()
        self.name = name_field(tr("Your name"), "")
        self.name.setMaxLength(LONGEST_NAME)
        self.note = label(tr("Your results need a name, to show whose they are."), wrap=True)
        self.setLayout(column(self.note, self.name))

    def show_refusal(self, refusal: str) -> None:
        """Say why the name won't do."""
        self.note.setText(refusal)
        set_role(self.note, "warning")
        self.name.setFocus()
        announce(self, refusal)


class _WorkingSheet(PickerSheet):
    """A sheet with a line that says how some work stands, a bar, and a way to cancel it.

    Attributes:
        hidden: Emitted when the sheet is taken down, or its tab is left.
        shown: Emitted when the sheet is put up, or its tab is returned to.
    """

    hidden = Signal()
    shown = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.status = label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress", "of a task"))
        self.progress.setFixedWidth(_BAR_WIDTH)
        self.cancel = Button(tr("Cancel"), "close")
        self._status_row = row(self.status, self.progress, self.cancel)
        self._status_row.setStretchFactor(self.status, 1)

    def show_status(self, text: str, role: str = "muted", is_working: bool = False) -> None:
        """Say how things stand, with the bar while work goes on."""
        if text != self.status.text() or role == "warning":
            announce(self, text)
        self.status.setText(text)
        set_role(self.status, role)
        self.progress.setVisible(is_working)
        self.cancel.setVisible(is_working)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.shown.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.hidden.emit()

    def show_progress(self, share: float) -> None:
        """Move the bar."""
        self.progress.setValue(round(100 * share))


class PackMakerSheet(_WorkingSheet):
    """The pack's name and author, and which levels go in, in what order.

    A level is known by its number: its place when it was added, from 0, wherever it is moved.
    """

    def __init__(self, name: str, author: str) -> None:
        super().__init__()
        self.names = NameSheet(tr("The pack's name"), name, author, is_one_line=True)
        self.levels = LevelList()
        self._items: list[QListWidgetItem] = []
        self.all = Button(tr("Tick all"), on_click=lambda: self._tick_all(True))
        self.none = Button(tr("Tick none"), on_click=lambda: self._tick_all(False))
        earlier = Button(tr("Move up"), "up", lambda: self.levels.move_current(-1))
        later = Button(tr("Move down"), "down", lambda: self.levels.move_current(1))
        tools = row(self.all, self.none, STRETCH, earlier, later)
        self.setLayout(column(self.names, self.levels, tools, self._status_row))
        self.show_status(tr("The ticked levels go in, in this order, each with its proof."))

    def add_level(self, title: str, is_ticked: bool) -> None:
        """Offer one more level."""
        item = QListWidgetItem(title, self.levels)
        item.setCheckState(tick(is_ticked))
        item.setToolTip(tip_text(title))
        self._items.append(item)
        self.levels.setCurrentRow(0)

    def ticked(self) -> list[int]:
        """Return the numbers of the levels that are ticked, from the top down."""
        numbers = [
            number
            for number, item in enumerate(self._items)
            if item.checkState() is Qt.CheckState.Checked
        ]
        return sorted(numbers, key=lambda number: self.levels.row(self._items[number]))

    def title_of(self, number: int) -> str:
        """Return what a level is called."""
        return self._items[number].text()

    def set_title(self, number: int, title: str) -> None:
        """Change what a level is called."""
        self._items[number].setText(title)
        self._items[number].setToolTip(tip_text(title))

    def _tick_all(self, is_ticked: bool) -> None:
        for item in self._items:
            item.setCheckState(tick(is_ticked))


class PackSheet(_WorkingSheet):
    """A pack's levels, under a line on who made them and whether they are proven."""

    def __init__(self, picker: Picker, makers_choices: Sequence[Choice]) -> None:
        """`makers_choices` stand under the tiles, apart from the buttons that a player wants."""
        super().__init__()
        self.picker = picker
        self.facts = label(role="heading", wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._status_row.insertWidget(0, self.facts, stretch=2)
        self.total = label(wrap=True)
        buttons = [Button(choice.text, choice.icon, choice.action) for choice in makers_choices]
        self._footer = row(self.total, *buttons)
        self._footer.setStretchFactor(self.total, 1)
        self.setLayout(column(self._status_row, picker, self._footer))

    def show_facts(self, facts: str) -> None:
        """Say who made the pack, and how many of its levels are won."""
        self.facts.setText(facts)
        self.setAccessibleDescription(facts)

    def show_total(self, total: str, see_ending: Callable[[], object]) -> None:
        """Give the total of a pack that is complete, and the way to see its ending again."""
        self.total.setText(total)
        self._footer.insertWidget(0, Button(tr("The ending"), "trophy", see_ending))
