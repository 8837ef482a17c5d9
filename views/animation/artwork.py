"""Sets text as outlines, and encodes pictures, for the vector formats."""

import math
from base64 import b64encode

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shapes.text import Glyphs, Text
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, straight
from funfair.models.animation.vector.artwork import MAX_SIDE, Bitmap, Lettering, TextRow
from funfair.models.geometry import clamp
from funfair.models.pictures.picture import Crop, Picture, size_with_longest_side
from funfair.views.animation.drawing.picture_pixels import encode_picture
from funfair.views.animation.drawing.text_painter import TextPainter

# A picture's pixels for each pixel of the export, so that it stays sharp on a dense screen.
_DENSITY = 2
_CONTROL_POINTS_PER_CURVE = 2


class QtArtwork:
    """The `Artwork` of one export."""

    def __init__(self) -> None:
        self._data_links: dict[tuple[Picture, Crop], str] = {}

    def lettering(self, text: Text) -> Lettering:
        """Set a text as the stage does."""
        figure = _at_origin(text)
        rows = []
        for row, start, width in figure.baselines():
            # The words are exported with the letters, and not again with the emoji.
            words = "" if text.glyphs is Glyphs.EMOJI else row.words
            rows.append(TextRow(words, (start.x(), start.y()), width, row.wrapped_at))
        return Lettering(
            box=_sides(figure.box()),
            painted_box=_sides(figure.bounds()),
            outline=_outline_of(figure.letters()),
            rows=tuple(rows),
        )

    def has_emoji(self, text: Text) -> bool:
        """Return whether a text has letters from a font of coloured pictures."""
        return _at_origin(text).has_pictures

    def bitmap(self, shape: Image | Text, zoom: float, seen: Bounds | None = None) -> Bitmap | None:
        """Return an image's pixels, or a text's if it has colour emoji."""
        if isinstance(shape, Text):
            figure = _at_origin(shape)
            if shape.size == 0 or not figure.has_pictures:
                return None
            return _text_bitmap(figure, zoom)
        _, _, width, height = shape.box()
        picture = shape.picture
        if picture is None or width == 0 or height == 0:
            return None
        own_width, own_height = picture.size
        own_side = max(picture.size)
        wanted_side = own_side * max(width / own_width, height / own_height) * zoom * _DENSITY
        if picture.drawing is not None and wanted_side > MAX_SIDE and seen is not None:
            crop = _close_up(picture, wanted_side, seen, width, height)
        else:
            # A drawing gains detail when it is enlarged, and a photo doesn't.
            limit = own_side if picture.drawing is None else MAX_SIDE
            side = math.ceil(clamp(wanted_side, 1, limit))
            crop = Crop.whole(size_with_longest_side(picture.size, side))
        if (picture, crop) not in self._data_links:
            media_type, data = encode_picture(picture, crop)
            self._data_links[picture, crop] = _data_link(media_type, data)
        left, top, across, down = crop.shares()
        box = left * width, top * height, (left + across) * width, (top + down) * height
        is_pixelated = shape.is_pixelated_at((width * zoom, height * zoom))
        return Bitmap(self._data_links[picture, crop], (crop.width, crop.height), box, is_pixelated)


def _close_up(
    picture: Picture, wanted_side: float, seen: Bounds, width: float, height: float
) -> Crop:
    """Return the visible part of a greatly enlarged drawing, so that this part stays sharp."""
    left, top, right, bottom = seen
    largest_share = max((right - left) / width, (bottom - top) / height)
    side = math.ceil(min(wanted_side, MAX_SIDE / largest_share))
    size = size_with_longest_side(picture.size, side)
    return Crop.around(size, (left / width, top / height, right / width, bottom / height), grid=1)


def _at_origin(text: Text) -> TextPainter:
    figure = TextPainter(Element(text))
    figure.x = 0
    figure.y = 0
    figure.angle = 0
    figure.scale_x = 1
    figure.scale_y = 1
    return figure


def _sides(box: QRectF) -> Bounds:
    return box.left(), box.top(), box.right(), box.bottom()


def _text_bitmap(figure: TextPainter, zoom: float) -> Bitmap:
    """Paint a text on the export's own pixel grid, since Qt sets emoji on whole pixels."""
    box = figure.bounds()
    x, y = figure.shape.anchor
    scale = min(zoom, MAX_SIDE / max(box.width(), box.height()))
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
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload, unused-ignore]
    link = _data_link("image/png", bytes(buffer.data().data()))
    return Bitmap(link, (width, height), _sides(box))


def _data_link(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _outline_of(path: QPainterPath) -> Outline:
    """Return a path as cubic curves. Qt lists a curve as two control points and then its end."""
    contours: list[list[Curve]] = []
    pen = 0j
    control_points: list[complex] = []
    for number in range(path.elementCount()):
        element = path.elementAt(number)
        point = complex(element.x, element.y)  # type: ignore[attr-defined, unused-ignore]
        if element.isMoveTo():
            contours.append([])
        elif element.isLineTo():
            contours[-1].append(straight(pen, point))
        elif len(control_points) < _CONTROL_POINTS_PER_CURVE:
            control_points.append(point)
            continue
        else:
            contours[-1].append((pen, control_points[0], control_points[1], point))
        pen = point
        control_points = []
    subpaths = [Subpath(tuple(curves), is_closed=True) for curves in contours if curves]
    return Outline(tuple(subpaths))
