"""Estimates how much room words take without a font, so that every machine gets the same answer."""

import unicodedata

ROW_HEIGHT = 1.2
"""In sizes of the text."""

# Each is in sizes of the text, for a font as wide as DejaVu Sans or Verdana. Most are narrower.
_NARROW_LETTERS = "fijlrtIJ .,:;!|'()[]-/"
_BROAD_LETTERS = "mwMW@%—…"
_NARROW = 0.36
_SMALL = 0.63
_CAPITAL = 0.72
_BROAD = 1.0
_SQUARE = 1.25  # Chinese, Japanese, Korean and emoji
_BOLDER = 1.14


def text_width(words: str, is_bold: bool, is_monospace: bool) -> float:
    """Return about the width of a row, in sizes of the text."""
    width = sum(_letter_width(letter, is_monospace) for letter in words)
    return width * _BOLDER if is_bold and not is_monospace else width


def _letter_width(letter: str, is_monospace: bool) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):  # an accent, or a mark that is not seen
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return _SQUARE
    if is_monospace:
        return _SMALL
    if letter in _NARROW_LETTERS:
        return _NARROW
    if letter in _BROAD_LETTERS:
        return _BROAD
    return _CAPITAL if letter.isupper() else _SMALL
