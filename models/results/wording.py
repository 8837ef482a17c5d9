"""The words of a class's table, which the window, the terminal and a spreadsheet share."""

import unicodedata

from funfair.models.i18n.translation import clock_time, tr, tr_n
from funfair.models.level.measure import Measure
from funfair.models.level.pack import Pack
from funfair.models.results.table import PlayerRow, Remark, Win

NO_WIN = "–"

_SLOWEST_PERCENTAGE = 0.01
_FASTEST_PERCENTAGE = 0.99
# Control codes, halves of characters, and breaks of lines and paragraphs.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
# The codes that reverse the order of whatever follows them on the line.
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def figure_text(measure: Measure) -> str:
    """Word what a game ranks wins by: `1:05.25`, `7 moves` or `12,340 points`."""
    if measure.score is not None:
        return tr_n("{:,} point", "{:,} points", measure.score).format(measure.score)
    if measure.moves is not None:
        return tr_n("{} move", "{} moves", measure.moves).format(measure.moves)
    return clock_time(measure.figure, 2)


def award_text(measure: Measure) -> str:
    """Word a win's medal or its stars: `Gold`, `2 stars`, or nothing."""
    if measure.stars is not None:
        return tr_n("{} star", "{} stars", measure.stars).format(measure.stars)
    medals = {"gold": tr("Gold"), "silver": tr("Silver"), "bronze": tr("Bronze")}
    return medals.get(measure.medal or "", "")


def marks(win: Win) -> list[str]:
    """Word each way in which a win wasn't played as usual, or under its sender's name."""
    words = play_marks(win.measure, win.has_hints, win.speed)
    if win.played_as:
        words.append(tr("played as {}").format(without_control_codes(win.played_as)))
    return words


def play_marks(measure: Measure, has_hints: bool, speed: float) -> list[str]:
    """Word each way in which a win wasn't played as usual: `hints`, `50% speed`, `Easy`."""
    words = []
    if has_hints:
        words.append(tr("hints"))
    if speed < 1:
        speed = min(max(speed, _SLOWEST_PERCENTAGE), _FASTEST_PERCENTAGE)
        words.append(tr("{:.0%} speed").format(speed))
    unusual_difficulties = {"easy": tr("Easy"), "hard": tr("Hard")}
    if measure.difficulty in unusual_difficulties:
        words.append(unusual_difficulties[measure.difficulty])
    if measure.seed is not None:
        words.append(tr("seed {}").format(measure.seed))
    return words


def cell_text(win: Win | None) -> str:
    """Word a whole cell on one line: `0:02.78 · Silver · 50% speed`."""
    if win is None:
        return NO_WIN
    parts = [figure_text(win.measure), award_text(win.measure), *marks(win)]
    return " · ".join(part for part in parts if part)


def won_text(row: PlayerRow) -> str:
    """Word how many of the levels a player has won: `2 of 3`."""
    return tr("{} of {}").format(row.levels_won, len(row.wins))


def total_text(row: PlayerRow) -> str:
    """Word the sum of a player's times, moves or points, over the levels that they won."""
    total = row.total
    return NO_WIN if total is None else figure_text(total)


def level_titles(pack: Pack) -> list[str]:
    """Return the name of each level, or its number if it has none."""
    return [
        level.name or tr("Level {}").format(number) for number, level in enumerate(pack.levels, 1)
    ]


def remark_text(remark: Remark, file_name: str = "") -> str:
    """Word a remark as `FILE:LINE: …`. The file is given by its path, unless it is named here."""
    place = file_name or str(remark.path)
    if remark.line is not None:
        place += f":{remark.line}"
    return without_control_codes(f"{place}: {remark.message}")


def what_a_replay_proves() -> str:
    """Say what a teacher can rely on in the table, and what not."""
    return tr(
        "Every run was played again. A replay proves the run, not who played it: "
        "the name, and the marks for hints and speed, are the file's own word."
    )


def without_control_codes(text: str) -> str:
    """Return a name with `?` for each code that would move a cursor, or break or reverse a line."""
    return "".join("?" if _is_control_code(character) else character for character in text)


def _is_control_code(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _UNSAFE_DIRECTIONS
    )
