"""How an image is drawn."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.geometry import Point, clamp
from funfair.models.pictures.picture import Crop, Picture, PixelSize, size_with_longest_side
from funfair.models.text.values import MAX_CANVAS_SIDE
from funfair.views.animation.drawing.bitmap_cache import WHOLE_PICTURE, BitmapCache, CroppedPicture
from funfair.views.animation.drawing.figure import Figure

# An SVG of up to this many pixels is drawn whole. Of a larger one, only the part in view is.
# A moving SVG is allowed more, since each new part in view is drawn afresh.
_MOST_PIXELS_WHOLE = 2048**2
_MOST_PIXELS_WHOLE_IF_MOVING = 4096**2
_MOST_PIXELS_IN_A_PART = MAX_CANVAS_SIDE**2
_LONGEST_SIDE = 2**24  # beyond this, resvg's numbers can't tell one pixel from the next
# A part's edges lie on a grid, so that the same part serves while the picture glides.
_GRID = 256


class ImagePainter(Figure):
    """Draws a bitmap of about the size on the screen: Qt shrinks well only down to a half.

    Attributes:
        bitmaps: The cache that the pixels come from.
    """

    shape: Image

    def __init__(self, element: Element, bitmaps: BitmapCache) -> None:
        super().__init__(element)
        self.bitmaps = bitmaps
        is_turned = bool(element.shape.angle) or "angle" in element.tracks
        is_scaled = "scale_x" in element.tracks or "scale_y" in element.tracks
        is_moved = "x" in element.tracks or "y" in element.tracks
        self._keeps_its_size = element.places_itself and not (is_turned or is_scaled)
        self._stands_still = self._keeps_its_size and not is_moved

    def trace(self, painter: QPainter) -> None:
        picture = self.shape.picture
        if picture is None or not (self.width and self.height):
            return
        # The picture is taken as a square of side 1, so that a place in it is a share of its size.
        to_box = QTransform(self.width, 0, 0, self.height, self.x, self.y)
        to_device = to_box * painter.transform()
        if self._stands_still and picture.drawing is not None:
            to_device = _on_whole_pixels(to_device)
        in_view = _area_in_view(painter, to_device)
        if in_view.isEmpty():
            return
        device_size = (
            math.hypot(to_device.m11(), to_device.m12()),
            math.hypot(to_device.m21(), to_device.m22()),
        )
        if picture.drawing is None:
            crop = _crop_of_photo(picture, device_size)
        else:
            crop = self._crop_of_drawing(device_size, in_view)
        image, area = self.bitmaps.pixels_for(CroppedPicture(picture, crop))
        painter.save()
        is_smooth = not self.shape.is_pixelated_at(device_size)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        to_area = QTransform(area.width(), 0, 0, area.height(), area.left(), area.top())
        to_square = QTransform.fromScale(1 / image.width(), 1 / image.height())
        painter.setTransform(to_square * to_area * to_device)
        painter.drawImage(0, 0, image)
        painter.restore()

    def _crop_of_drawing(self, device_size: Point, in_view: QRectF) -> Crop:
        """Draw an SVG pixel for pixel if it stands still, and else at a size that will last."""
        exact = _in_pixels(device_size, round)
        lasting = _in_pixels(device_size, _next_power_of_two)
        if self._stands_still and math.prod(exact) <= _MOST_PIXELS_WHOLE:
            return Crop.whole(exact)
        if not self._stands_still and math.prod(lasting) <= _MOST_PIXELS_WHOLE_IF_MOVING:
            return Crop.whole(lasting)
        size = exact if self._keeps_its_size else lasting
        width, height = size
        edges = in_view.left(), in_view.top(), in_view.right(), in_view.bottom()
        crop = Crop.around((width, height), edges, _GRID)
        while crop.width * crop.height > _MOST_PIXELS_IN_A_PART:  # as when it is sheared
            width = math.ceil(width / 2)
            height = math.ceil(height / 2)
            crop = Crop.around((width, height), edges, _GRID)
        return crop


def _on_whole_pixels(to_device: QTransform) -> QTransform:
    """Move an upright picture's edges to the nearest pixel's, as a browser does, to stay crisp."""
    left = round(to_device.dx())
    top = round(to_device.dy())
    width = round(to_device.dx() + to_device.m11()) - left
    height = round(to_device.dy() + to_device.m22()) - top
    return QTransform(width, 0, 0, height, left, top) if width and height else to_device


def _area_in_view(painter: QPainter, to_device: QTransform) -> QRectF:
    from_device, is_invertible = to_device.inverted()
    if not is_invertible:
        return QRectF()
    device = QRectF(0, 0, painter.device().width(), painter.device().height())
    return from_device.mapRect(device) & WHOLE_PICTURE


def _crop_of_photo(picture: Picture, device_size: Point) -> Crop:
    own_width, own_height = picture.size
    own_longest = max(own_width, own_height)
    width, height = device_size
    zoom = max(width / own_width, height / own_height)
    longest = min(_next_power_of_two(clamp(own_longest * zoom, 1, own_longest)), int(own_longest))
    return Crop.whole(size_with_longest_side(picture.size, longest))


def _in_pixels(size: Point, rounded: Callable[[float], int]) -> PixelSize:
    width, height = size
    return rounded(clamp(width, 1, _LONGEST_SIDE)), rounded(clamp(height, 1, _LONGEST_SIDE))


def _next_power_of_two(number: float) -> int:
    return int(2 ** math.ceil(math.log2(number)))
