"""Reads a drawing as a film of its own, which has no file yet."""

from pathlib import Path

from attrs import evolve

from funfair.models.documents.document import Document, DocumentReader, Imported
from funfair.models.text.decoding import TextFile
from funfair.views.animation.font_measures import QtFontMeasures


def document_of_drawing(
    data: bytes, name: str, source: Path | None, read_document: DocumentReader
) -> Document:
    """Return an SVG as a film. Any thread may ask, once Qt has started. Raises `ReadError`."""
    from funfair.models.animation.arriving.drawings import film_of_drawing  # slow to import

    film = film_of_drawing(data, name, QtFontMeasures())
    document = read_document(TextFile(film.text), None)
    imported = Imported(name=f"{name}.txt", source=source, pictures=film.media, notes=film.notes)
    # The studio reads the text again, once its pictures have a folder.
    return evolve(document, warnings=(), imported=imported)
