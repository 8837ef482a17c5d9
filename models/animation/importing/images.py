"""Reads the pictures that are embedded in an SVG's `image` elements."""

from pathlib import Path
from typing import NamedTuple

from funfair.models.animation.importing.forms import Form, length_in
from funfair.models.animation.importing.lengths import Ruler
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import LINKED_FILE, Notes, described
from funfair.models.animation.values.pictures import MAX_PIXELS_IN_ALL
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.pictures import photos
from funfair.models.pictures.picture import PictureError
from funfair.models.pictures.picture_reader import read_picture
from funfair.models.pictures.svg_reader import data_in
from funfair.models.text.problems import ReadError, quoted

_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg"}


class EmbeddedImage(NamedTuple):
    """A picture's file, and its own size."""

    data: bytes
    suffix: str
    size: Point


class EmbeddedImages:
    """Checks each embedded picture once. Its methods raise `ReadError` past the limit of pixels."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._images: dict[str, EmbeddedImage | str] = {}  # or why it can't be drawn
        self._pixels = 0

    def image_of(self, node: Node) -> EmbeddedImage | None:
        """Return an element's picture; failing that, warn."""
        link = node.get("href", "")
        if not node.embeds_a_file:
            self._notes.add(node.line, tr(LINKED_FILE).format(quoted(link or "<image>")))
            return None
        if link not in self._images:
            try:
                self._images[link] = self._read(data_in(link.strip()), node)
            except PictureError as error:
                self._images[link] = str(error)
        image = self._images[link]
        if isinstance(image, str):
            message = tr("{part} is left out: its picture {fault}")
            self._notes.add(node.line, message.format(part=described(node), fault=image))
            return None
        return image

    def form_of(self, node: Node, ruler: Ruler) -> Form | None:
        """Return the box that an element shows its picture in, if it has both."""
        image = self.image_of(node)
        if image is None:
            return None
        names = ("x", "y", "width", "height")
        x, y, width, height = [length_in(node, name, ruler, self._notes) for name in names]
        own_width, own_height = image.size
        if width is None:
            width = own_width if height is None else height * own_width / own_height
        if height is None:
            height = width * own_height / own_width
        left = x or 0
        top = y or 0
        return (
            Form.rect((left, top, left + width, top + height)) if min(width, height) > 0 else None
        )

    def _read(self, data: bytes, node: Node) -> EmbeddedImage:
        if not photos.is_photo(data):
            return EmbeddedImage(data, ".svg", checked_size(data, node, self._notes))
        self._pixels += photos.pixels_in(data)
        if self._pixels > MAX_PIXELS_IN_ALL:
            fault = tr("takes the pictures over {:,} pixels in all").format(MAX_PIXELS_IN_ALL)
            raise ReadError(f"{described(node)} {fault}", node.line)
        size = photos.checked_size(data)
        file_format = photos.format_of(data)
        if file_format in _SUFFIXES:
            return EmbeddedImage(data, _SUFFIXES[file_format], size)
        return EmbeddedImage(photos.encode(photos.decode(data, size), "PNG"), ".png", size)


def checked_size(markup: bytes, node: Node, notes: Notes) -> Point:
    """Check an SVG as an `Image` will, and note what it is drawn without. Raises `PictureError`."""
    picture = read_picture(markup, Path("part.svg"))
    assert picture.drawing is not None
    for omission in picture.drawing.omissions:
        notes.add(node.line, f"{described(node)} {omission}")
    return picture.size
