"""Sets text as outlines, and encodes pictures, for the vector formats."""

import math
from base64 import b64encode

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.shapes.text import Glyphs, Text
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, straight
from funfair.models.animation.vector.artwork import Bitmap, Lettering, TextRow
from funfair.models.geometry import clamp
from funfair.models.pictures.picture import Crop, Picture, size_with_longest_side
from funfair.views.animation.drawing.picture_pixels import encode_picture
from funfair.views.animation.drawing.text_painter import TextPainter

# Pixels for each one of the export, so that a picture stays sharp on a dense screen.
_DENSITY = 2
_LONGEST_SIDE = 4096
_CONTROLS = 2


class QtArtwork:
    """The `Artwork` of one export."""

    def __init__(self) -> None:
        self._links: dict[tuple[Picture, Crop], str] = {}

    def lettering(self, text: Text) -> Lettering:
        """Set a text as the stage does."""
        figure = _at_origin(text)
        rows = tuple(TextRow(row, (at.x(), at.y()), width) for row, at, width in figure.baselines())
        if text.glyphs is Glyphs.EMOJI:  # the words go with the letters
            rows = tuple(TextRow("", place, width) for _, place, width in rows)
        return Lettering(_sides(figure.box()), _outline_of(figure.letters()), rows)

    def has_emoji(self, text: Text) -> bool:
        """Return whether a text has letters from a font of coloured pictures."""
        return _at_origin(text).has_pictures

    def bitmap(self, shape: Image | Text, zoom: float, seen: Box | None = None) -> Bitmap | None:
        """Return an image's pixels, or a text's if it has colour emoji."""
        if isinstance(shape, Text):
            figure = _at_origin(shape)
            return _painted(figure, zoom) if shape.size and figure.has_pictures else None
        _, _, width, height = shape.box()
        picture = shape.picture
        if not (picture and width and height):
            return None
        own_width, own_height = picture.size
        longest = max(picture.size)
        wanted = longest * max(width / own_width, height / own_height) * zoom * _DENSITY
        if picture.drawing is not None and wanted > _LONGEST_SIDE and seen is not None:
            crop = _close_up(picture, wanted, seen, width, height)
        else:
            side = math.ceil(clamp(wanted, 1, _LONGEST_SIDE if picture.drawing else longest))
            crop = Crop.whole(size_with_longest_side(picture.size, side))
        if (picture, crop) not in self._links:
            self._links[picture, crop] = _data_link(*encode_picture(picture, crop))
        left, top, across, down = crop.shares()
        box = left * width, top * height, (left + across) * width, (top + down) * height
        return Bitmap(self._links[picture, crop], (crop.width, crop.height), box)


def _close_up(picture: Picture, wanted: float, seen: Box, width: float, height: float) -> Crop:
    """Return the part that is seen of a greatly enlarged drawing, so that it stays sharp."""
    left, top, right, bottom = seen
    largest_share = max((right - left) / width, (bottom - top) / height)
    side = math.ceil(min(wanted, _LONGEST_SIDE / largest_share))
    size = size_with_longest_side(picture.size, side)
    return Crop.around(size, (left / width, top / height, right / width, bottom / height), grid=1)


def _at_origin(text: Text) -> TextPainter:
    figure = TextPainter(Element(text))
    figure.x = figure.y = figure.angle = 0
    figure.scale_x = figure.scale_y = 1
    return figure


def _sides(box: QRectF) -> Box:
    return box.left(), box.top(), box.right(), box.bottom()


def _painted(figure: TextPainter, zoom: float) -> Bitmap:
    """Qt sets emoji on whole pixels, so only a picture on the export's own pixels matches."""
    box = figure.bounds()
    x, y = figure.shape.anchor
    scale = min(zoom, _LONGEST_SIDE / max(box.width(), box.height()))
    pixels = QTransform.fromScale(scale, scale).mapRect(box.translated(x, y)).toAlignedRect()
    width = max(pixels.width(), 1)
    height = max(pixels.height(), 1)
    box = QRectF(pixels.x() / scale - x, pixels.y() / scale - y, width / scale, height / scale)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(scale, scale)
        painter.translate(-box.topLeft())
        figure.trace(painter)
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload, unused-ignore]
    return Bitmap(_data_link("image/png", bytes(file.data().data())), (width, height), _sides(box))


def _data_link(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _outline_of(path: QPainterPath) -> Outline:
    contours: list[list[Curve]] = []
    pen = 0j
    pending = list[complex]()
    for number in range(path.elementCount()):
        element = path.elementAt(number)
        point = complex(element.x, element.y)  # type: ignore[attr-defined, unused-ignore]
        if element.isMoveTo():
            contours.append([])
        elif element.isLineTo():
            contours[-1].append(straight(pen, point))
        elif len(pending) < _CONTROLS:
            pending.append(point)
            continue
        else:
            contours[-1].append((pen, pending[0], pending[1], point))
        pen = point
        pending = []
    return Outline(tuple(Subpath(tuple(it), is_closed=True) for it in contours if it))
