"""Reads the pictures that `Image` blocks name, from the animation's folder and nowhere else."""

import io
import re
from pathlib import Path, PureWindowsPath
from typing import ClassVar

from attrs import evolve, field, frozen

from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason
from funfair.models.text.lines import TextLine, unquoted
from funfair.models.text.problems import quoted
from funfair.models.text.values import (
    MAX_CANVAS_SIDE,
    BadValueError,
    Number,
    Point,
    ValueKind,
    split_list,
)

MAX_PICTURE_MEGABYTES = 20
MAX_PIXELS_IN_ALL = 2 * MAX_CANVAS_SIDE**2
MAX_MEGABYTES_IN_ALL = 200

_MEGABYTE = 10**6
_COMMENT = re.compile(r"\s(//|#\s)")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:", re.IGNORECASE)
_SVG_INSIDE = ("#", "data:image/png", "data:image/jpeg", "data:image/jpg")
_SVG_LENGTH = re.compile(r"([\d.]+)\s*(px|pt|mm|cm|in|)")
_SVG_UNITS = {"pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SVG_SIDE = Number(0, above_low=True)
_EXIF_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)


@frozen(cache_hash=True)
class Picture:
    """The bytes of a file whose `format` is `PNG`, `JPEG` or `SVG`, its own size, and its path."""

    data: bytes = field(repr=False)
    format: str
    size: Point
    path: Path | None = field(default=None, eq=False)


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
        self._pictures: dict[Path, Picture | str] = {}
        self._pixels = self._bytes = 0.0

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
            except (BadValueError, OSError) as error:
                is_ours = isinstance(error, BadValueError)
                self._pictures[path] = (
                    str(error) if is_ours else tr("can't be read: {}").format(reason(error))
                )
        if isinstance(picture := self._pictures[path], str):
            raise BadValueError(f"{quoted(name)} {picture}")
        return picture

    def _read_file(self, path: Path) -> Picture:
        if not path.is_file():
            raise BadValueError(tr("is not a file in the animation's folder"))
        size = path.stat().st_size
        if size > MAX_PICTURE_MEGABYTES * _MEGABYTE:
            raise BadValueError(tr("is over the limit of {} MB").format(MAX_PICTURE_MEGABYTES))
        self._bytes += size
        if self._bytes > MAX_MEGABYTES_IN_ALL * _MEGABYTE:
            raise BadValueError(
                tr("takes the pictures over {} MB in all").format(MAX_MEGABYTES_IN_ALL)
            )
        data = path.read_bytes()
        picture = _svg(data) if path.suffix.lower() == ".svg" else self._bitmap(data)
        return evolve(picture, path=path)

    def _bitmap(self, data: bytes) -> Picture:
        from PIL import JpegImagePlugin, PngImagePlugin  # slow to import, and seldom needed

        # The two readers by name: `Image.open` would try forty other formats.
        is_png = data.startswith(b"\x89PNG")
        reader = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
        try:
            with reader(io.BytesIO(data)) as image:
                width, height = image.size
                self._count_pixels(width, height)
                if is_png:
                    image.verify()
                    return Picture(data, "PNG", (width, height))
                is_turned = image.getexif().get(_EXIF_ORIENTATION) in _ON_ITS_SIDE
                image.draft("L", (1, 1))  # decodes at an eighth, which is enough to find damage
                image.load()
        except BadValueError:
            raise
        except Exception:  # Pillow has no one error for a damaged file
            raise BadValueError(tr("is not a PNG, JPEG or SVG picture, or is damaged")) from None
        return Picture(data, "JPEG", (height, width) if is_turned else (width, height))

    def _count_pixels(self, width: int, height: int) -> None:
        if max(width, height) > MAX_CANVAS_SIDE:
            raise BadValueError(
                tr("is {width}×{height}, over the limit of {limit:,} a side").format(
                    width=width, height=height, limit=MAX_CANVAS_SIDE
                )
            )
        if self._pixels + width * height > MAX_PIXELS_IN_ALL:
            raise BadValueError(
                tr("takes the pictures over {:,} pixels in all").format(MAX_PIXELS_IN_ALL)
            )
        self._pixels += width * height


def _svg(data: bytes) -> Picture:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadValueError(tr("is a damaged SVG picture ({})").format(error)) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise BadValueError(tr("is not an SVG picture"))
    for element in root.iter():
        links = (link for name, link in element.items() if name.endswith("href"))
        is_hyperlink = element.tag.rpartition("}")[2] == "a"
        if not (is_hyperlink or all(link.startswith(_SVG_INSIDE) for link in links)):
            raise BadValueError(tr("links to another file; embed that in it"))
    sides = [_SVG_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height")]
    try:
        size = [_SVG_SIDE.parse(it[1]) * _SVG_UNITS.get(it[2], 1) for it in sides if it]
        if not all(sides):
            size = [_SVG_SIDE.parse(it) for it in split_list(root.get("viewBox", ""))[2:]]
        width, height = size
    except ValueError:
        raise BadValueError(
            tr("gives no size: it needs a viewBox, or a width and a height")
        ) from None
    return Picture(data, "SVG", (width, height))
