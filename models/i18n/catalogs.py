"""The languages: English, and one gettext file for each of the others."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"


def catalog_folder() -> Path:
    """Return where the `.po` files are."""
    return Path(str(files("funfair.resources").joinpath("translations")))


def languages() -> list[str]:
    """Return the code of each language, such as `fr` or `pt_BR`, with English first."""
    return [ENGLISH, *sorted(path.stem for path in catalog_folder().glob("*.po"))]


def best_language(wanted: Iterable[str]) -> str | None:
    """Return the first language that there is, of some such as `fr-CA` or `fr_FR.UTF-8`."""
    offered = {code.lower(): code for code in languages()}
    for name in wanted:
        code = name.partition(".")[0].replace("-", "_").lower()
        if found := offered.get(code) or offered.get(code.partition("_")[0]):
            return found
    return None


def read_catalog(language: str) -> "NullTranslations":
    """Read a language's file. What it leaves empty, or marks as fuzzy, stays in English."""
    from gettext import GNUTranslations  # a start in English needs none of these
    from io import BytesIO

    import polib

    entries = polib.pofile(str(catalog_folder() / f"{language}.po"), encoding="utf-8")
    return GNUTranslations(BytesIO(entries.to_binary()))
