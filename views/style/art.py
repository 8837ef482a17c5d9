"""Loads the SVG art, and keeps it as pixmaps that are sharp at the size they are drawn."""

import math
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QImage, QPaintEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_ICON_PIXELS = (48, 96)
_LARGEST_CACHED_SIDE = 4096
_MOST_CACHED_PIXELS = 16_000_000
# Sizes are rounded up to steps, so that a sprite that squashes doesn't fill the cache.
_SIZE_STEPS_PER_DOUBLING = 4

_pixels_made = 0


@cache
def _source(name: str) -> str:
    return files("funfair.resources").joinpath(f"{name}.svg").read_text(encoding="utf-8")


def _renderer(name: str, tint: str) -> QSvgRenderer:
    return QSvgRenderer(_source(name).replace("currentColor", tint).encode())


@lru_cache(maxsize=512)
def picture(name: str, width: int, height: int, tint: str = "#000") -> QImage:
    """Return `resources/NAME.svg` at a size in device pixels. `tint` is its `currentColor`."""
    global _pixels_made
    _pixels_made += width * height
    if _pixels_made > _MOST_CACHED_PIXELS:  # zooming in makes a few pictures as large as all others
        _pixels_made = width * height
        picture.cache_clear()
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        _renderer(name, tint).render(painter)
    return image


def draw(painter: QPainter, name: str, target: QRectF, tint: str = "#000") -> None:
    """Draw a picture into a rectangle, at the resolution that the painter needs."""
    scale = math.sqrt(abs(painter.deviceTransform().determinant()))
    width = _stepped(target.width() * scale)
    height = _stepped(target.height() * scale)
    if max(width, height) > _LARGEST_CACHED_SIDE:
        draw_once(painter, name, target, tint)
    else:
        painter.drawImage(target, picture(name, width, height, tint))


def draw_centred(
    painter: QPainter, name: str, x: float, y: float, size: float, tint: str = "#000"
) -> None:
    """Draw a square picture round a point."""
    draw(painter, name, QRectF(x - size / 2, y - size / 2, size, size), tint)


def draw_once(painter: QPainter, name: str, target: QRectF, tint: str = "#000") -> None:
    """Draw a picture straight from its vectors, for a layer that is itself cached."""
    if painter.paintEngine().type() is not QPaintEngine.Type.SVG:
        _renderer(name, tint).render(painter, target)
        return
    # From one SVG into another, Qt gives a black border to every shape that has none.
    size = painter.deviceTransform().mapRect(target).size()
    width = min(math.ceil(size.width()), _LARGEST_CACHED_SIDE) or 1
    height = min(math.ceil(size.height()), _LARGEST_CACHED_SIDE) or 1
    painter.drawImage(target, picture(name, width, height, tint))


def icon(
    name: str, tint: str = "#000", checked_tint: str | None = None, widened: float = 1
) -> QIcon:
    """Return a square picture as an icon, in another tint when its button is checked.

    `widened` adds empty room on its right, since Qt sets a button's words hard against its icon.
    """
    result = QIcon()
    densest = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    sides = _ICON_PIXELS if densest > 1 else _ICON_PIXELS[:1]
    for side in sides:
        for color, state in ((tint, QIcon.State.Off), (checked_tint, QIcon.State.On)):
            if color:
                image = picture(name, side, side, color).copy(0, 0, round(side * widened), side)
                result.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Normal, state)
    return result


@lru_cache(maxsize=1024)
def _stepped(pixels: float) -> int:
    """Round a size up to the next of the sizes that are cached."""
    steps = math.ceil(math.log2(max(pixels, 1)) * _SIZE_STEPS_PER_DOUBLING)
    return math.ceil(2 ** (steps / _SIZE_STEPS_PER_DOUBLING))
