"""Turns an edited text back into bytes, leaving each line that was not edited as it was."""

import re
from difflib import SequenceMatcher

from attrs import evolve

from funfair.models.text.decoding import LINE_END, PADDING, TextFile, with_plain_newlines
from funfair.models.text.text_style import TextStyle

MOST_LINES_COMPARED = 2000
"""A limit on the lines between the first edit and the last: comparing them takes quadratic time."""

_AT_LINE_ENDS = re.compile(f"({LINE_END.pattern})")
_KEEP_BAD_BYTES = "surrogateescape"


class WouldAlterError(Exception):
    """A text can't be saved without altering more of its file than was edited."""


class EncodingOutgrownError(WouldAlterError):
    """A text needs UTF-8, which would settle for good how the file's other letters were read.

    Attributes:
        character: A character that the file's encoding lacks.
        line: The number of a line that has such other letters.
    """

    def __init__(self, character: str, line: int) -> None:
        super().__init__(character, line)
        self.character = character
        self.line = line


def edited(original: TextFile, text: str) -> TextFile:
    """Return a file with another text, and otherwise as it was. Raises `WouldAlterError`."""
    style = original.style
    if not style.is_unicode and _line_with_old_letters(original, text) is None:
        style = evolve(style, encoding="utf-8")  # all that is left of the file is ASCII
    try:
        if _is_regular(original):
            return TextFile(text, style, style.encode(text))
        return TextFile(text, style, _encode_line_by_line(original, text, style))
    except UnicodeEncodeError as error:
        line = _line_with_old_letters(original, text)
        if style.is_unicode or line is None:
            raise WouldAlterError from None
        raise EncodingOutgrownError(error.object[error.start], line) from None
    except UnicodeDecodeError:
        raise WouldAlterError from None


def rewritten(original: TextFile, text: str) -> TextFile:
    """Return a file written afresh, in UTF-8, with one kind of line end."""
    line_end = original.style.line_end
    data = text.replace("\n", line_end).encode(errors="replace")
    return TextFile(text, TextStyle(line_end=line_end), data)


def _line_with_old_letters(original: TextFile, text: str) -> int | None:
    """Return the number of the first line that has any of a file's characters beyond ASCII."""
    old_letters = {character for character in set(original.text) if not character.isascii()}
    for number, line in enumerate(text.split("\n"), 1):
        if not old_letters.isdisjoint(line):
            return number
    return None


def _is_regular(file: TextFile) -> bool:
    """Return whether text and style give a file's bytes: no mixed ends, bad bytes or padding."""
    try:
        return not file.data or file.style.encode(file.text) == file.data
    except UnicodeEncodeError:
        return False


def _encode_line_by_line(original: TextFile, text: str, style: TextStyle) -> bytes:
    """Give each unedited line the bytes and the line end that it has in the file."""
    stored = original.data.removeprefix(style.mark).decode(original.style.encoding, _KEEP_BAD_BYTES)
    unpadded = stored.rstrip(PADDING)
    pieces = _AT_LINE_ENDS.split(unpadded)  # a line, its end, the next line, and so on
    stored_lines = pieces[0::2]
    stored_ends = [*pieces[1::2], style.line_end]

    lines = text.split("\n")
    ends = [style.line_end] * len(lines)
    for old, new in _unedited_lines(original.text.split("\n"), lines):
        lines[new] = stored_lines[old]
        ends[new] = stored_ends[old]
    ends[-1] = stored[len(unpadded) :]  # after the last line comes only the padding

    result = "".join(line + end for line, end in zip(lines, ends, strict=True))
    if with_plain_newlines(result).count("\n") != text.count("\n"):
        raise WouldAlterError  # a CR has met an LF, and two line ends have become one
    return style.mark + result.encode(style.encoding, _KEEP_BAD_BYTES)


def _unedited_lines(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Pair the old and the new index of each line that two texts share."""
    shortest = min(len(old), len(new))
    same_at_start = 0
    while same_at_start < shortest and old[same_at_start] == new[same_at_start]:
        same_at_start += 1
    same_at_end = 0
    while same_at_start + same_at_end < shortest and old[-1 - same_at_end] == new[-1 - same_at_end]:
        same_at_end += 1
    old_middle = old[same_at_start : len(old) - same_at_end]
    new_middle = new[same_at_start : len(new) - same_at_end]
    if len(old_middle) * len(new_middle) > MOST_LINES_COMPARED**2:
        raise WouldAlterError

    # Each run of shared lines is its old start, its new start and its length.
    runs = [(0, 0, same_at_start), (len(old) - same_at_end, len(new) - same_at_end, same_at_end)]
    matcher = SequenceMatcher(None, old_middle, new_middle, autojunk=False)
    for match in matcher.get_matching_blocks():
        runs.append((same_at_start + match.a, same_at_start + match.b, match.size))
    return [
        (old_start + offset, new_start + offset)
        for old_start, new_start, length in runs
        for offset in range(length)
    ]
