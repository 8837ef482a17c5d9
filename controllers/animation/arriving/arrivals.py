"""The things that can be dropped on a film or pasted into it, and how each is read."""

from abc import ABC, abstractmethod
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QImageWriter, QTextCursor

from funfair.controllers.animation.media_files import (
    name_from,
    read_picture_file,
    read_sound_file,
)
from funfair.models.animation.arriving.additions import (
    Addition,
    checked_pictures,
    image_of,
    pasted_elements,
    sound_of,
)
from funfair.models.animation.arriving.svg_markup import is_svg_markup, markup_as_bytes
from funfair.models.animation.values.pictures import DRAWING_SUFFIXES, PHOTO_SUFFIXES
from funfair.models.animation.values.sounds import SOUND_SUFFIXES
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import PixelSize
from funfair.models.text.decoding import read_bytes
from funfair.models.text.problems import ReadError
from funfair.models.text.values import BadValueError
from funfair.views.animation.font_measures import QtFontMeasures
from funfair.views.animation.mime_types import bytes_in, svg_format_of

PASTED_DRAWING = "drawing"
"""The name of a drawing that comes with none."""

_PHOTO_TYPES = ("image/png", "image/jpeg")
_PASTED_PHOTO = "picture"


class Arrival(ABC):
    """Something on its way into a film."""

    @abstractmethod
    def read(self, canvas: PixelSize) -> Addition:
        """Return its elements, placed for a canvas. Any thread may ask. Raises `ReadError`."""

    @property
    def source(self) -> Path | None:
        """The file that it comes from, if any."""
        return None

    def refusal(self, reason: object) -> str:
        """Word the notice that it was not added."""
        if self.source is None:
            return tr("Nothing was pasted: {}.").format(reason)
        return tr("Can't add {file}: {reason}.").format(file=self.source.name, reason=reason)


@frozen
class DrawingFile(Arrival):
    """An SVG file, which becomes a group."""

    path: Path

    @property
    def source(self) -> Path:
        return self.path

    def read(self, canvas: PixelSize) -> Addition:
        return _read_drawing(read_bytes(self.path), self.path.stem, canvas)


@frozen
class PastedDrawing(Arrival):
    """The bytes of an SVG, which become a group."""

    data: bytes

    def read(self, canvas: PixelSize) -> Addition:
        return _read_drawing(self.data, PASTED_DRAWING, canvas)


@frozen
class PhotoFile(Arrival):
    """A PNG or JPEG file, which becomes an `Image`. The film's folder may hold it already."""

    path: Path
    film_folder: Path | None

    @property
    def source(self) -> Path:
        return self.path

    def read(self, canvas: PixelSize) -> Addition:
        try:
            picture = read_picture_file(self.path)
        except BadValueError as error:
            raise ReadError(str(error)) from None
        return image_of(picture, name_from(self.film_folder, self.path), canvas)


@frozen
class SoundFile(Arrival):
    """A sound file, which becomes a `Sound` that starts in a frame of the film."""

    path: Path
    film_folder: Path | None
    frame: int

    @property
    def source(self) -> Path:
        return self.path

    def read(self, canvas: PixelSize) -> Addition:
        try:
            recording = read_sound_file(self.path)
        except BadValueError as error:
            raise ReadError(str(error)) from None
        return sound_of(recording, name_from(self.film_folder, self.path), self.frame)


@frozen
class PastedPhoto(Arrival):
    """The bytes of a PNG or JPEG, or else bare pixels, which become an `Image`."""

    photo: bytes | QImage

    def read(self, canvas: PixelSize) -> Addition:
        data = self.photo if isinstance(self.photo, bytes) else _as_png(self.photo)
        picture = checked_pictures({_PASTED_PHOTO: data})[_PASTED_PHOTO]
        return image_of(picture, _PASTED_PHOTO, canvas)


@frozen
class PastedElements(Arrival):
    """A film's text, and the files of its pictures and sounds.

    Attributes:
        cursor: Where it goes in the text, as it is. With None, its elements go on top of the film.
    """

    text: str
    files: dict[str, bytes]
    cursor: QTextCursor | None = None

    def read(self, canvas: PixelSize) -> Addition:
        return pasted_elements(self.text, self.files)


def arrival_of_file(path: Path, film_folder: Path | None, frame: int) -> Arrival | None:
    """Return a file as a drawing, a photograph or a sound, if its name says that it is one."""
    suffix = path.suffix.lower()
    if suffix in DRAWING_SUFFIXES:
        return DrawingFile(path.absolute())
    if suffix in SOUND_SUFFIXES:
        return SoundFile(path.absolute(), film_folder, frame)
    return PhotoFile(path.absolute(), film_folder) if suffix in PHOTO_SUFFIXES else None


def artwork_in(
    data: QMimeData, film_folder: Path | None, frame: int, prefer_text: bool
) -> list[Arrival]:
    """Return the drawings, photographs or sounds in what was pasted or dropped.

    A program may offer one thing in several forms. A drawing is taken before pixels; and with
    `prefer_text` so are words, which a word processor offers as pixels too.
    """
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    files = [arrival for path in paths if (arrival := arrival_of_file(path, film_folder, frame))]
    if paths:  # any pixels are only the files' icon
        return files
    if svg_format := svg_format_of(data):
        return [PastedDrawing(bytes_in(data, svg_format).rstrip(b"\0"))]
    text = data.text()
    if is_svg_markup(text):
        return [PastedDrawing(markup_as_bytes(text))]
    if prefer_text and text.strip():
        return []
    for photo_type in _PHOTO_TYPES:
        if data.hasFormat(photo_type) and (photo := bytes_in(data, photo_type)):
            return [PastedPhoto(photo)]
    image = data.imageData() if data.hasImage() else None
    return [PastedPhoto(image)] if isinstance(image, QImage) else []


def _read_drawing(data: bytes, name: str, canvas: PixelSize) -> Addition:
    from funfair.models.animation.arriving.drawings import group_of_drawing  # slow to import

    return group_of_drawing(data, name, QtFontMeasures(), canvas)


def _as_png(image: QImage) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"PNG").write(image)
    return bytes(file.data().data())
