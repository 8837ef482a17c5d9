"""The orders in which a class's table can be shown."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from funfair.models.results.table import PlayerRow

NAME_COLUMN = -1
TOTAL_COLUMN = 0
FIRST_LEVEL_COLUMN = 1


@frozen
class Ordering:
    """A column to sort by: names from A, and results from the best, unless it is reversed."""

    column: int = NAME_COLUMN
    is_reversed: bool = False

    def after_choosing(self, column: int) -> "Ordering":
        """Return the order by a column. Choosing the same one again turns it round."""
        return Ordering(column, column == self.column and not self.is_reversed)

    def sort(self, rows_by_name: Sequence[PlayerRow]) -> list[PlayerRow]:
        """Return rows in this order. Equals stay in the order of their names; blanks go last."""
        if self.column == NAME_COLUMN:
            return list(reversed(rows_by_name) if self.is_reversed else rows_by_name)
        filled = [row for row in rows_by_name if self._rank(row)]
        blank = [row for row in rows_by_name if not self._rank(row)]
        return sorted(filled, key=self._rank, reverse=not self.is_reversed) + blank

    def _rank(self, row: PlayerRow) -> tuple[Any, ...]:
        """Return what is greater for a better row, or nothing for a blank."""
        if self.column != TOTAL_COLUMN:
            win = row.wins[self.column - FIRST_LEVEL_COLUMN]
            return () if win is None else win.rank
        total = row.total
        if total is None:
            return ()
        return row.levels_won, total.score or 0, -total.ticks
