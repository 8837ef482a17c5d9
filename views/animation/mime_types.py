"""The forms in which drawings and pictures are pasted and dropped."""

from PySide6.QtCore import QMimeData, QStringListModel

from funfair.models.animation.arriving.svg_markup import is_svg_markup

MEDIA_TYPE = "application/x-funfair-pictures"
MEMBERS_TYPE = "application/x-funfair-members"

_SVG_TYPES = ("image/svg+xml", "image/x-inkscape-svg")


def new_mime_data() -> QMimeData:
    """Return empty data that Qt has made, and so can destroy after Python has ended.

    Data that Python made can crash the program at its exit, if the clipboard still holds it.
    """
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    return data


def bytes_in(data: QMimeData, mime_type: str) -> bytes:
    """Return one of the forms in which some data is offered."""
    return bytes(data.data(mime_type).data())


def svg_format_of(data: QMimeData) -> str | None:
    """Return the type of the SVG in some data. On Windows, Qt wraps a type's name in its own."""
    offered = data.formats()
    return next((name for wanted in _SVG_TYPES for name in offered if wanted in name), None)


def has_artwork(data: QMimeData) -> bool:
    """Return whether some data is a drawing or pixels, rather than the name of a file."""
    if any(url.isLocalFile() for url in data.urls()):
        return False
    return bool(svg_format_of(data)) or data.hasImage() or is_svg_markup(data.text())
