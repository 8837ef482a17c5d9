"""The sheets on which a level is named, and a pack is made or looked at."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.views.widgets.controls import STRETCH, Button, column, label, row, set_role
from funfair.views.widgets.names import name_field, shortened
from funfair.views.widgets.picker import Picker, PickerSheet

_LIST_SIZE = QSize(460, 150)
_BAR_WIDTH = 140


def by_line(author: str) -> str:
    """Return `by NAME`, or "" if the author is not known."""
    return tr("by {}").format(shortened(author)) if author else ""


def level_name(level: Level) -> str:
    """Return what to call a level in a sentence."""
    return shortened(shown_name(level.name)) or tr("Untitled")


def level_count(count: int) -> str:
    """Word a number of levels."""
    return tr_n("{:,} level", "{:,} levels", count).format(count)


class NameSheet(PickerSheet):
    """Asks for a name and an author."""

    def __init__(self, purpose: str, name: str, author: str) -> None:
        super().__init__()
        self.name = name_field(purpose, name)
        self.author = name_field(tr("Author"), author)
        self.name.selectAll()
        self.setLayout(column(self.name, self.author))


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
    """The pack's name and author, and which levels go in."""

    def __init__(self, name: str, author: str, titles: Sequence[str]) -> None:
        super().__init__()
        self.names = NameSheet(tr("The pack's name"), name, author)
        self.levels = QListWidget()
        self.levels.setAccessibleName(tr("The levels that go in"))
        self.levels.setMinimumSize(_LIST_SIZE)
        for title in titles:
            item = QListWidgetItem(title, self.levels)
            item.setCheckState(Qt.CheckState.Checked)
        self.all = Button(tr("Tick all"), on_click=lambda: self._tick(Qt.CheckState.Checked))
        self.none = Button(tr("Tick none"), on_click=lambda: self._tick(Qt.CheckState.Unchecked))
        ticks = row(self.all, self.none, STRETCH)
        self.setLayout(column(self.names, self.levels, ticks, self._status_row))
        self.show_status(tr("They go in the order of My Levels, each with its proof."))

    def ticked(self) -> list[int]:
        """Return the rows that are ticked."""
        rows = range(self.levels.count())
        return [
            index for index in rows if self.levels.item(index).checkState() is Qt.CheckState.Checked
        ]

    def title_at(self, row: int) -> str:
        """Return what the level in a row is called."""
        return self.levels.item(row).text()

    def set_title(self, row: int, title: str) -> None:
        """Change what the level in a row is called."""
        self.levels.item(row).setText(title)

    def _tick(self, state: Qt.CheckState) -> None:
        for index in range(self.levels.count()):
            self.levels.item(index).setCheckState(state)


class PackSheet(_WorkingSheet):
    """A pack's levels, under a line on who made them and whether they are proven."""

    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self.picker = picker
        self.facts = label(role="heading")
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._status_row.insertWidget(0, self.facts)
        self.setLayout(column(self._status_row, picker))
