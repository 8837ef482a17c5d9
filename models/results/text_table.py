"""A class's table for a terminal. Columns that don't fit its width go in further blocks below."""

import textwrap
import unicodedata

from funfair.models.i18n.translation import tr
from funfair.models.results.table import ClassTable
from funfair.models.results.wording import (
    cell_text,
    level_titles,
    total_text,
    what_a_replay_proves,
    without_control_codes,
    won_text,
)

_GAP = "  "
_WIDEST_NAME = 80
_WIDEST_TITLE = 30
# Accents that join the letter before them, and codes that take no room.
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")

_Column = list[str]
"""A heading, a rule, and a cell for each player, all of one width."""


def table_text(table: ClassTable, width: int) -> str:
    """Return the pack's name, the table, and what it proves, for a terminal of some width."""
    title = _shortened(table.pack.name or tr("Untitled"), _WIDEST_NAME)
    if not table.rows:
        return f"{title}\n\n" + tr("There are no results for this pack.")
    names = _column(tr("Player"), [_shortened(row.label, _WIDEST_NAME) for row in table.rows])
    columns = [
        _column(tr("Levels won"), [won_text(row) for row in table.rows]),
        _column(tr("Total"), [total_text(row) for row in table.rows]),
    ]
    for index, level_title in enumerate(level_titles(table.pack)):
        heading = _shortened(f"{index + 1}. {level_title}", _WIDEST_TITLE)
        columns.append(_column(heading, [cell_text(row.wins[index]) for row in table.rows]))
    blocks = [_block_text(block) for block in _blocks(names, columns, width)]
    return "\n\n".join([title, *blocks, textwrap.fill(what_a_replay_proves(), width)])


def width_of(text: str) -> int:
    """Return how many of a terminal's columns a text takes: two for a Chinese letter, say."""
    width = 0
    for character in text:
        if unicodedata.category(character) not in _ZERO_WIDTH_CATEGORIES:
            width += 2 if unicodedata.east_asian_width(character) in "WF" else 1
    return width


def _shortened(name: str, widest: int) -> str:
    text = without_control_codes(name[: widest * 2])
    if width_of(text) <= widest:
        return text
    while width_of(text) >= widest:
        text = text[:-1]
    return text + "…"


def _column(heading: str, cells: list[str]) -> _Column:
    width = max(width_of(text) for text in (heading, *cells))
    return [text + " " * (width - width_of(text)) for text in (heading, "-" * width, *cells)]


def _blocks(names: _Column, columns: list[_Column], width: int) -> list[list[_Column]]:
    """Split the columns into blocks that fit. Each has the names, and at least one more column."""
    blocks = [[names, columns[0]]]
    for column in columns[1:]:
        headings = _GAP.join(shown[0] for shown in (*blocks[-1], column))
        if width_of(headings) <= width:
            blocks[-1].append(column)
        else:
            blocks.append([names, column])
    return blocks


def _block_text(block: list[_Column]) -> str:
    return "\n".join(_GAP.join(cells).rstrip() for cells in zip(*block, strict=True))
