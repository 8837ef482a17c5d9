"""Reads the pictures that `Image` blocks name, from the animation's folder and nowhere else."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import ClassVar

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Picture, PictureError
from funfair.models.storage.files import reason
from funfair.models.text.lines import TextLine, unquoted
from funfair.models.text.problems import quoted, suggestion
from funfair.models.text.values import MAX_CANVAS_SIDE, BadValueError, ValueKind

DRAWING_SUFFIXES = (".svg", ".svgz")
PHOTO_SUFFIXES = (".png", ".jpg", ".jpeg")
MAX_PICTURE_MEGABYTES = 20
MAX_PIXELS_IN_ALL = 2 * MAX_CANVAS_SIDE**2
MAX_MEGABYTES_IN_ALL = 200

_MOST_NAMES_COMPARED = 200
_MEGABYTE = 10**6
_COMMENT = re.compile(r"\s(//|#\s)")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:", re.IGNORECASE)


@frozen
class PictureName(ValueKind):
    """The name of a file in or below the animation's folder."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> str:
        if _SCHEME.match(text):
            raise BadValueError(
                tr("{} is a URL; put the file in the animation's folder").format(quoted(text))
            )
        if PureWindowsPath(text).anchor:  # which takes `/` for a root too
            raise BadValueError(
                tr("{} is a full path; name it from the animation's folder").format(quoted(text))
            )
        return text.replace("\\", "/")

    def text_in(self, line: TextLine) -> str:
        """A comment needs a space before it here, so that a URL is seen whole."""
        return unquoted(_COMMENT.split(line.free_text or "")[0].rstrip())


class PictureFolder:
    """The folder of one animation. It reads each file once, and keeps count of their size."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._pictures: dict[Path, Picture | str] = {}  # or why the file can't be drawn
        self._pixels = 0
        self._bytes = 0

    def read(self, name: str) -> Picture:
        """Return a picture. Raises `BadValueError`."""
        if self._folder is None:
            raise BadValueError(
                tr("{} has no folder to be in until the text is saved").format(quoted(name))
            )
        try:
            folder = self._folder.resolve()
            path = (folder / name).resolve()
        except (OSError, RuntimeError, ValueError):  # such as a circle of links
            raise BadValueError(tr("{} leads to no file").format(quoted(name))) from None
        if not path.is_relative_to(folder):
            raise BadValueError(tr("{} lies outside the animation's folder").format(quoted(name)))
        if path not in self._pictures:
            try:
                self._pictures[path] = self._read_file(path)
            except PictureError as error:
                self._pictures[path] = str(error)
            except OSError as error:
                self._pictures[path] = tr("can't be read: {}").format(reason(error))
        picture = self._pictures[path]
        if isinstance(picture, str):
            raise BadValueError(f"{quoted(name)} {picture}")
        return picture

    def check(self, name: str, data: bytes) -> Picture:
        """Return a picture that is in no file yet, under the same rules. Raises `BadValueError`."""
        try:
            return self._picture(Path(name), len(data), lambda: data)
        except PictureError as error:
            raise BadValueError(f"{quoted(name)} {error}") from None

    def _read_file(self, path: Path) -> Picture:
        if not path.is_file():
            beside = (file.name for file in path.parent.glob("*") if file.is_file())
            hint = suggestion(path.name, islice(beside, _MOST_NAMES_COMPARED))
            raise PictureError(tr("is not a file in the animation's folder") + hint)
        return self._picture(path, path.stat().st_size, path.read_bytes)

    def _picture(self, path: Path, size: int, read_bytes: Callable[[], bytes]) -> Picture:
        # These are slow to import, and most films have no picture.
        from funfair.models.pictures import photos
        from funfair.models.pictures.picture_reader import read_picture

        if size > MAX_PICTURE_MEGABYTES * _MEGABYTE:
            raise PictureError(tr("is over the limit of {} MB").format(MAX_PICTURE_MEGABYTES))
        self._bytes += size
        if self._bytes > MAX_MEGABYTES_IN_ALL * _MEGABYTE:
            raise PictureError(
                tr("takes the pictures over {} MB in all").format(MAX_MEGABYTES_IN_ALL)
            )
        data = read_bytes()
        if photos.is_photo(data):
            self._count_pixels(photos.pixels_in(data))
        return read_picture(data, path)

    def _count_pixels(self, pixels: int) -> None:
        if self._pixels + pixels > MAX_PIXELS_IN_ALL:
            raise PictureError(
                tr("takes the pictures over {:,} pixels in all").format(MAX_PIXELS_IN_ALL)
            )
        self._pixels += pixels
