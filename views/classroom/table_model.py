"""A class's rows as Qt's model: the names are its vertical header, and a total leads each row."""

from collections.abc import Sequence

from attrs import evolve, frozen
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import clock_time, tr
from funfair.models.level.measure import Measure
from funfair.models.level.pack import Pack
from funfair.models.results import wording
from funfair.models.results.ordering import FIRST_LEVEL_COLUMN, TOTAL_COLUMN
from funfair.models.results.table import PlayerRow, Win
from funfair.views.widgets.controls import tip_text
from funfair.views.widgets.names import shortened

_STAR_PLACES = 3
HINTS_ICON = "icons/hint"
SLOW_ICON = "icons/slow"

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


@frozen
class Cell:
    """What one cell shows.

    Attributes:
        figure: The main words, such as a time.
        detail: Smaller words, to stand under those.
        spoken: All of the cell in words, with its pictures.
        awards: Pictures in `resources/awards`.
        marks: Icons, which the legend explains.
    """

    figure: str
    detail: str
    spoken: str
    awards: Sequence[str] = ()
    marks: Sequence[str] = ()


class ClassModel(QAbstractTableModel):
    """Shows rows in the order in which they are given.

    Attributes:
        titles: The heading of each column.
    """

    def __init__(self, parent: QObject, pack: Pack) -> None:
        super().__init__(parent)
        self.rows: Sequence[PlayerRow] = ()
        self.titles = [tr("Total")]
        for number, level in enumerate(pack.levels, 1):
            self.titles.append(f"{number}. {_plain(shown_name(level.name)) or tr('Untitled')}")

    def show_rows(self, rows: Sequence[PlayerRow]) -> None:
        """Replace the rows."""
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def name_at(self, row: int) -> str:
        """Return what a row is called."""
        return wording.without_control_codes(self.rows[row].label)

    def win_at(self, index: Index) -> Win | None:
        """Return the win in a cell, if it has one."""
        if index.column() < FIRST_LEVEL_COLUMN:
            return None
        return self.rows[index.row()].wins[index.column() - FIRST_LEVEL_COLUMN]

    def cell_at(self, index: Index) -> Cell:
        """Return what a cell shows."""
        return cell_of(self.rows[index.row()], index.column())

    def description(self, index: Index) -> str:
        """Return a cell in words, after its player and its level."""
        name = shortened(self.name_at(index.row()))
        return " · ".join([name, self.titles[index.column()], self.cell_at(index).spoken])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role == _Role.DisplayRole:
            return self.cell_at(index).spoken
        if role == _Role.AccessibleTextRole:
            return self.description(index)
        if role == _Role.ToolTipRole:
            return tip_text(self.description(index))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        if orientation is Qt.Orientation.Horizontal:
            text = self.titles[section]
        else:
            text = self.name_at(section) if section < len(self.rows) else ""
        return tip_text(text) if role == _Role.ToolTipRole else text


def cell_of(row: PlayerRow, column: int) -> Cell:
    """Return what a player's row shows in a column."""
    if column == TOTAL_COLUMN:
        won = wording.won_text(row)
        total = wording.total_text(row)
        return Cell(won, total, f"{won} · {total}")
    win = row.wins[column - FIRST_LEVEL_COLUMN]
    return Cell(wording.NO_WIN, "", tr("not won")) if win is None else _cell_of_win(win)


def _plain(name: str) -> str:
    return shortened(wording.without_control_codes(name))


def _cell_of_win(win: Win) -> Cell:
    measure = win.measure
    spoken = wording.cell_text(win)
    details = wording.marks(evolve(win, has_hints=False, speed=1))  # those that have no icon
    if measure.score is not None and measure.seconds is not None:
        time = clock_time(measure.seconds, 2)
        details.insert(0, time)
        spoken += f" · {time}"
    marks = []
    if win.has_hints:
        marks.append(HINTS_ICON)
    if win.speed < 1:
        marks.append(SLOW_ICON)
    return Cell(wording.figure_text(measure), " · ".join(details), spoken, _awards(measure), marks)


def _awards(measure: Measure) -> list[str]:
    if measure.stars is not None:
        return ["star"] * measure.stars + ["star-empty"] * (_STAR_PLACES - measure.stars)
    return [measure.medal] if measure.medal else []
