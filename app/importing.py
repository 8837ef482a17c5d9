"""Imports an SVG drawing from Python and from the command line, with no display."""

import os
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import refuse_to_replace
from funfair.app.output import print_not_written, print_warnings
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import replacing
from funfair.models.text.decoding import read_bytes, read_text_file
from funfair.models.text.lines import scan
from funfair.models.text.problems import Problem, ReadError

if TYPE_CHECKING:
    from funfair.models.animation.importing.font_measures import FontMeasures
    from funfair.models.animation.shapes.text import Text

_PICTURE_SUFFIXES = (".svg", ".svgz", ".png", ".jpg", ".jpeg")


def import_svg(drawing: str | PathLike[str], path: str | PathLike[str]) -> tuple[Problem, ...]:
    """Write an SVG drawing as a film of one frame, as `funfair import` does.

    This needs no display. Any picture that the film shows is saved beside it, and never over
    another file.

    Args:
        drawing: The `.svg` or `.svgz` file.
        path: Where to write the film.

    Returns:
        A warning for each part that stays a picture or is left out, on the drawing's lines.

    Raises:
        ReadError: The drawing can't be read, or is over a limit.
        ValueError: The path leads to the drawing, or to a file that would be a loss.
        OSError: The film can't be written.
    """
    try:
        return _import(Path(drawing), Path(path))
    except WrongCallError as error:
        raise ValueError(str(error)) from None


def import_file(name: str, out: Path) -> bool:
    """Import as the command line does: with warnings printed, and False if nothing is written.

    Raises:
        WrongCallError: The output would replace what it must not.
        ReadError: The drawing can't be used.
    """
    try:
        print_warnings(name, _import(Path(name), out))
    except OSError as error:
        print_not_written(out, error)
        return False
    return True


def _import(source: Path, out: Path) -> tuple[Problem, ...]:
    # These two are imported late, since start-up needs neither.
    from funfair.models.animation.arriving.additions import Addition
    from funfair.models.animation.importing.importer import import_drawing

    _refuse_a_loss(source, out)
    drawing = import_drawing(read_bytes(source), out.stem, _FontsOnceAsked())
    with replacing(out) as scratch:  # first, so that no picture is left without its film
        folder = Path(os.path.realpath(out.parent))
        text = Addition(drawing.text(), drawing.pictures).copy_media(folder)
        scratch.write_bytes(text.encode())
    return drawing.warnings


def _refuse_a_loss(source: Path, out: Path) -> None:
    """Raise `WrongCallError` if the film would replace the drawing, or someone's work."""
    refuse_to_replace(out, "animation", inputs=[source])
    if out.suffix.lower() in _PICTURE_SUFFIXES:
        raise WrongCallError(tr("'{}' is a picture's name: a film's ends in .txt").format(out))
    if _has_effects(out):
        message = tr("the film in '{}' has effects, which would be lost: choose another name")
        raise WrongCallError(message.format(out))


def _has_effects(path: Path) -> bool:
    """Return whether a file names any effect, even if a fault keeps it from being read."""
    from funfair.models.animation.reading.reader import is_effect_line

    with suppress(ReadError, OSError):
        if path.is_file():
            return any(is_effect_line(line) for line in scan(read_text_file(path).text))
    return False


class _FontsOnceAsked:
    """Starts Qt only for a drawing that has text."""

    @cached_property
    def _fonts(self) -> "FontMeasures":
        start_qt(windowless=True)  # first, since it explains a Qt that can't be imported
        from funfair.views.animation.font_measures import QtFontMeasures

        return QtFontMeasures()

    def ascent(self, text: "Text") -> float:
        return self._fonts.ascent(text)

    def descent(self, text: "Text") -> float:
        return self._fonts.descent(text)

    def advance(self, text: "Text") -> float:
        return self._fonts.advance(text)
