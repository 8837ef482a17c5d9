"""The languages: English, and one gettext file for each of the others."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

    from polib import POEntry, POFile

ENGLISH = "en"


class CatalogError(OSError):
    """A language's file can't be used. The message is in English, as it can't be translated."""


def catalog_folder() -> Path:
    """Return where the `.po` files are."""
    return Path(str(files("funfair.resources").joinpath("translations")))


def languages() -> list[str]:
    """Return the code of each language, such as `fr` or `pt_BR`, with English first."""
    return [ENGLISH, *sorted(path.stem for path in catalog_folder().glob("*.po"))]


def best_language(wanted: Iterable[str]) -> str | None:
    """Return the first wanted language that Funfair has. Names may be `fr-CA` or `fr_FR.UTF-8`."""
    offered = {code.lower(): code for code in languages()}
    for name in wanted:
        code = name.partition(".")[0].replace("-", "_").lower()
        without_region = code.partition("_")[0]
        if code in offered:
            return offered[code]
        if without_region in offered:
            return offered[without_region]
    return None


def read_entries(path: Path) -> "POFile":
    """Read a language's file as it is written. Raises `CatalogError`."""
    import polib  # a start in English doesn't need it

    try:
        return polib.pofile(path.read_text(encoding="utf-8-sig"), encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise CatalogError(f"{path.name} can't be read: {error}") from None


def has_wrong_fields(entry: "POEntry") -> bool:
    """Return whether a translation has lost, gained or mistyped a `{field}`."""
    translations = entry.msgstr_plural.values() if entry.msgstr_plural else [entry.msgstr]
    try:
        return any(_fields(text) != _fields(entry.msgid) for text in translations if text)
    except ValueError:  # a brace without its partner
        return True


def read_catalog(language: str) -> "NullTranslations":
    """Read a language. An entry that is empty, fuzzy or has wrong fields stays in English.

    Raises `CatalogError`.
    """
    from gettext import GNUTranslations
    from io import BytesIO

    path = catalog_folder() / f"{language}.po"
    entries = read_entries(path)
    entries[:] = [entry for entry in entries if not has_wrong_fields(entry)]
    try:
        return GNUTranslations(BytesIO(entries.to_binary()))
    except (ValueError, LookupError) as error:
        raise CatalogError(
            f"{path.name} can't be read: its Plural-Forms or charset is wrong ({error})"
        ) from None


def _fields(text: str) -> list[tuple[str, str | None]]:
    """Return the name and the format of each `{field}` in a text, sorted."""
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)
