"""A class's table for other programs: as CSV for a spreadsheet, and as JSON for a script."""

import codecs
import csv
import io
from pathlib import Path
from typing import Any

from attrs import asdict

from funfair.models.i18n.catalogs import ENGLISH, languages, read_catalog
from funfair.models.i18n.translation import local_number, tr, translatable
from funfair.models.level.measure import Measure
from funfair.models.results.spreadsheet_text import as_text
from funfair.models.results.table import ClassTable, PlayerRow, Win
from funfair.models.results.wording import award_text, level_titles, marks

_Cell = str | float | None

_FIRST_HEADINGS = (translatable("Player"), translatable("Levels won"))
_CSV_START_BYTES = 200


def csv_bytes(table: ClassTable) -> bytes:
    """Return a CSV file: a row for each player, and a figure, an award and marks for each level.

    A language with a decimal comma gets that and semicolons, as its spreadsheets expect.
    """
    text = io.StringIO()
    separator = ";" if _has_decimal_comma() else ","
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_headings(table))
    for row in table.rows:
        writer.writerow(_cells(row))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def is_own_csv(path: Path) -> bool:
    """Return whether a file begins as `csv_bytes` begins one, in any language."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(_CSV_START_BYTES)
    except (OSError, ValueError):
        return False
    if not start.startswith(codecs.BOM_UTF8 + b'"'):
        return False
    quoted_words = start.decode("utf-8-sig", "replace").split('"')[1::2]
    return any(quoted_words[:2] == _first_headings(language) for language in languages())


def _first_headings(language: str) -> list[str]:
    if language == ENGLISH:
        return list(_FIRST_HEADINGS)
    catalog = read_catalog(language)
    return [catalog.gettext(heading) for heading in _FIRST_HEADINGS]


def json_report(table: ClassTable) -> dict[str, Any]:
    """Return what `funfair results --json` prints."""
    players = [
        {"name": row.name, "label": row.label, "results": [_result(win) for win in row.wins]}
        for row in table.rows
    ]
    problems = [
        {"file": str(remark.path), "line": remark.line, "message": remark.message}
        for remark in table.remarks
    ]
    return {
        "pack": table.pack.name,
        "game": table.pack.pack,
        "levels": [level.name for level in table.pack.levels],
        "players": players,
        "problems": problems,
    }


def _result(win: Win | None) -> dict[str, Any] | None:
    """Return a win's figures and marks. What it doesn't have is left out."""
    if win is None:
        return None
    result = asdict(win.measure, filter=lambda _, value: value is not None)
    if win.played_as:
        result["played_as"] = win.played_as
    if win.has_hints:
        result["helped"] = "hints"
    if win.speed < 1:
        result["speed"] = win.speed
    result["file"] = str(win.path)
    return result


def _has_decimal_comma() -> bool:
    return "," in local_number(0.5, ".1f")


def _headings(table: ClassTable) -> list[str]:
    measures = [row.total for row in table.rows if row.total is not None]
    sample = measures[0] if measures else Measure(ticks=0)
    total = tr("Total")
    if sample.score is not None:
        total = tr("Total points")
    elif sample.moves is not None:
        total = tr("Total moves")
    elif sample.seconds is not None:
        total = tr("Total seconds")
    award = tr("{} (medal)") if sample.stars is None else tr("{} (stars)")
    headings = [*map(tr, _FIRST_HEADINGS), total]
    for title in level_titles(table.pack):
        headings += [title, award.format(title), tr("{} (marks)").format(title)]
    return [as_text(heading) for heading in headings]


def _cells(row: PlayerRow) -> list[_Cell]:
    total = row.total
    cells: list[_Cell] = [as_text(row.label), row.levels_won, _figure(total) if total else None]
    for win in row.wins:
        if win is None:
            cells += [None, None, None]
        else:
            award = win.measure.stars or award_text(win.measure)
            cells += [_figure(win.measure), award, as_text(", ".join(marks(win)))]
    return cells


def _figure(measure: Measure) -> _Cell:
    if isinstance(measure.figure, float) and _has_decimal_comma():
        return local_number(measure.figure, ".2f")
    return measure.figure
