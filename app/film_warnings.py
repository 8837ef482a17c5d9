"""Warns of a film that reads well, and yet won't look as it was meant to."""

from contextlib import suppress
from typing import TYPE_CHECKING

from attrs import evolve

from funfair.app.display import DisplayError, start_qt
from funfair.models.documents.document import Document
from funfair.models.text.problems import Problem

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation


def with_film_warnings(document: Document) -> Document:
    """Return a document with any `film_warnings` among its own."""
    if document.format.role != "animation":
        return document
    warnings = [*document.warnings, *film_warnings(document.value)]
    return evolve(document, warnings=tuple(sorted(warnings, key=lambda warning: warning.line)))


def film_warnings(animation: "Animation") -> list[Problem]:
    """Return a warning if a film is blank, and one for each font that this machine lacks."""
    # These two are imported late, since start-up needs neither.
    from funfair.models.animation.reading.blank_film import blank_film_warnings
    from funfair.models.animation.reading.font_needs import font_needs

    warnings = blank_film_warnings(animation)
    needs = font_needs(animation)
    if not needs.is_empty:  # so most films are checked without Qt
        with suppress(DisplayError):  # a machine that can't load Qt draws no film in any font
            start_qt(windowless=True)
            from funfair.views.animation.font_warnings import font_warnings

            warnings += font_warnings(needs)
    return warnings
