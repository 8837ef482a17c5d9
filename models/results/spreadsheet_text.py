"""Keeps a name from being taken for a formula, a number or a date when a CSV file is opened.

A CSV file can't say that a cell is text, and quotes don't help. An apostrophe in front does.
"""

import re
import unicodedata

from funfair.models.results.wording import without_control_codes

_FORMULA_START = r"""[\s"]*[=+\-@＝＋－＠−﹦﹢﹣﹫]"""
# A spreadsheet that expects the other separator begins a new cell there, inside quotes too.
_BEFORE_A_FORMULA = re.compile(rf"(?:^|(?<=[,;]))(?={_FORMULA_START})")
_ERROR_VALUE = re.compile(r"#(n/a|[\w/]+[!?])")
_TRUTH_VALUES = ("true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "falso")
_MONTHS = (
    "january february march april may june july august september october november december "
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
)
_SHORTEST_MONTH = 3
# As in `1e5`, `9 pm`, `9 a` and `2027-01-01T09:00`.
_WORDS_IN_NUMBERS = ("e", "am", "pm", "a", "p", "t")


def as_text(name: str) -> str:
    """Return a name for a cell: as it is, or with an apostrophe where it would be misread."""
    text = without_control_codes(name)
    text = _BEFORE_A_FORMULA.sub("'", text)
    if not text.startswith("'") and _looks_like_a_value(text):
        return "'" + text
    return text


def _looks_like_a_value(text: str) -> bool:
    """Return whether a spreadsheet may read a text as a number, a date, a truth or an error."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().strip()
    plain = "".join(character for character in decomposed if not unicodedata.combining(character))
    if plain in _TRUTH_VALUES or _ERROR_VALUE.fullmatch(plain):
        return True
    if not re.search(r"\d", plain):
        return False
    words = re.findall(r"[^\W\d]+", plain)
    return all(word in _WORDS_IN_NUMBERS or _is_month(word) for word in words)


def _is_month(word: str) -> bool:
    return len(word) >= _SHORTEST_MONTH and any(month.startswith(word) for month in _MONTHS.split())
