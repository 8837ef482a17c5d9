"""A player's round picture. Each function takes one of `PICTURES`."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from funfair.models.i18n.translation import tr
from funfair.views.style import art


def portrait_art(picture: str) -> str:
    """Return the name by which `views.style.art` knows a picture."""
    return f"players/{picture}"


def portrait_pixmap(picture: str, side: int, pixel_ratio: float = 1) -> QPixmap:
    """Return a picture for a label. `pixel_ratio` is the label's `devicePixelRatio()`."""
    pixels = round(side * pixel_ratio)
    pixmap = QPixmap.fromImage(art.picture(portrait_art(picture), pixels, pixels))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def draw_portrait(painter: QPainter, picture: str, target: QRectF) -> None:
    """Draw a picture into a square."""
    art.draw(painter, portrait_art(picture), target)


def portrait_name(picture: str) -> str:
    """Return what a picture shows, for a screen reader."""
    names = {
        "balloon": tr("Balloon"),
        "crab": tr("Crab"),
        "squirrel": tr("Squirrel"),
        "otter": tr("Otter"),
        "ghost": tr("Ghost"),
        "pip": tr("Duckling"),
        "owl": tr("Owl"),
        "frog": tr("Frog"),
        "star": tr("Star"),
        "rocket": tr("Rocket"),
        "flower": tr("Flower"),
        "horse": tr("Horse"),
    }
    return names[picture]
