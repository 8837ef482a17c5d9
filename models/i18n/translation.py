"""Every string that a user reads goes through `tr`.

The language is English until it is changed, which only the window and `--language` do.
`tools/update_translations.py` collects the literal strings that these functions are given.
"""

from string import Formatter
from typing import TYPE_CHECKING, Any

from funfair.models.i18n.catalogs import ENGLISH, read_catalog

if TYPE_CHECKING:
    from gettext import NullTranslations

_ROUNDING_SLACK = 1e-6  # as a float, 0.29 * 100 is just below 29

_language = ENGLISH
_catalog: "NullTranslations | None" = None


class _LocalNumbers(Formatter):
    """Formats as `str.format` does, but with the language's own signs in numbers."""

    def format_field(self, value: Any, format_spec: str) -> str:
        return local_number(value, format_spec) if format_spec else str(value)


class _Translated(str):
    """A text whose `format` writes fields such as `{:,}` and `{:.1f}` as its language does."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        return _LocalNumbers().vformat(self, values, named)


def use_language(language: str) -> None:
    """Change to one of `languages()`. Texts that are translated already stay as they are."""
    global _language, _catalog
    if language != _language:
        _catalog = None if language == ENGLISH else read_catalog(language)
        _language = language


def current_language() -> str:
    """Return the code of the language in use."""
    return _language


def tr(text: str, context: str = "") -> str:
    """Translate a text. A context tells apart two meanings of the same English words."""
    if _catalog is None or not text:
        return text
    if context:
        return _Translated(_catalog.pgettext(context, text))
    return _Translated(_catalog.gettext(text))


def tr_n(singular: str, plural: str, count: int) -> str:
    """Translate a text in the form that suits a count. The caller still has to format it."""
    if _catalog is None:
        return singular if count == 1 else plural
    return _Translated(_catalog.ngettext(singular, plural, count))


def translatable(text: str, context: str = "") -> str:
    """Mark a text that is declared before the language is known, and given to `tr` later."""
    return text


def local_number(value: float, format_spec: str = ",") -> str:
    """Format a number with the language's own signs. Never use this for a file."""
    text = format(value, format_spec)
    if _catalog is None:
        return text
    signs = {
        ",": tr(",", "thousands separator"),
        ".": tr(".", "decimal separator"),
        "%": tr("%", "percent sign"),
    }
    return text.translate(str.maketrans(signs))


def clock_time(seconds: float, decimals: int = 0) -> str:
    """Write a time as a stopwatch does: `1:05`, or `1:05.2` with a decimal."""
    steps_a_second = 10**decimals
    steps = int(seconds * steps_a_second + _ROUNDING_SLACK)
    whole_seconds, fraction = divmod(steps, steps_a_second)
    minutes, second = divmod(whole_seconds, 60)
    text = f"{minutes}:{second:02}"
    if decimals:
        point = tr(".", "decimal separator")
        text += f"{point}{fraction:0{decimals}}"
    return text
