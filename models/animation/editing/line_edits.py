"""Edits of a text's lines, and how two rounds of them are made into one."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import frozen

T = TypeVar("T")


@frozen
class LineEdit:
    """Replaces `count` lines, from `line` on; a count of 0 inserts before that line."""

    line: int
    count: int
    lines: tuple[str, ...]


def edited(lines: Sequence[T], edits: Sequence[LineEdit]) -> list[T | str]:
    """Return some lines after some edits, which are given from the top down."""
    result: list[T | str] = []
    lines_passed = 0
    for edit in edits:
        result += lines[lines_passed : edit.line - 1]
        result += edit.lines
        lines_passed = edit.line - 1 + edit.count
    result += lines[lines_passed:]
    return result


def combined(
    line_count: int, first: Sequence[LineEdit], second: Sequence[LineEdit]
) -> list[LineEdit]:
    """Return the edits that do what `first` does to a text, and what `second` does after that."""
    # A line that is left alone is its old number, and any other is its text.
    rows = edited(edited(range(1, line_count + 1), first), second)
    edits = []
    next_old_line = 1
    new_lines: list[str] = []
    for row in [*rows, line_count + 1]:
        if isinstance(row, str):
            new_lines.append(row)
            continue
        if new_lines or row > next_old_line:
            edits.append(LineEdit(next_old_line, row - next_old_line, tuple(new_lines)))
        next_old_line = row + 1
        new_lines = []
    return edits
