"""Titles in Funfair's own rounded capitals, the same on every machine."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QSizePolicy

from funfair.views.style.theme import faded, font, look

_HEIGHT = 30
_MARGIN = 4
_GAP = 7.5
_SPACE = 9
_STROKE = 4.8
_ACCENT_STROKE = 3.2
_UNDER_AN_ACCENT = "translate(0 3.6) scale(1 0.82)"  # a little shorter, to leave it room
_SHADOW_DROP = 1.6
# Each letter leans and hops a little, as if painted on a fairground sign.
_LEANS = (-3, 2, -1, 3, -2, 1)
_HOPS = (0.4, -0.5, 0.3, -0.3, 0.5, -0.4)


@cache
def _glyphs() -> dict[str, tuple[float, str]]:
    """Return the width and SVG path data of each letter, and of each accent by its name."""
    text = files("funfair.resources").joinpath("lettering.txt").read_text(encoding="utf-8")
    rows = (line.split(" ", 2) for line in text.splitlines() if not line.startswith("#"))
    return {char: (float(width), path) for char, width, path in rows}


def _letter(char: str) -> tuple[float, str] | None:
    """Return a character's width and SVG, with any accent; or None if we lack a part of it."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    accents = [_accent_name(mark) for mark in marks]
    if not all(part in _glyphs() for part in (base, *accents)):
        return None
    width, path = _glyphs()[base]
    drawing = f'<path d="{path}"/>'
    for accent in accents:
        _, accent_path = _glyphs()[accent]
        drawing += (
            f'<path transform="translate({width / 2} 0)" stroke-width="{_ACCENT_STROKE}"'
            f' d="{accent_path}"/>'
        )
    has_accent_above = any(accent != "CEDILLA" for accent in accents)
    if has_accent_above:
        drawing = f'<g transform="{_UNDER_AN_ACCENT}">{drawing}</g>'
    return width, drawing


def _accent_name(mark: str) -> str:
    """Return `ACUTE` for the mark that Unicode calls `COMBINING ACUTE ACCENT`, and so on."""
    return unicodedata.name(mark, "?").removeprefix("COMBINING ").split()[0]


def _strokes(text: str) -> tuple[float, str] | None:
    """Return the width and SVG paths of a text, or None if it has a character that we lack."""
    left = float(_MARGIN)
    paths = []
    for index, char in enumerate(text.upper()):
        if char.isspace():
            left += _SPACE if char == " " else _SPACE / 4
            continue
        letter = _letter(char)
        if letter is None:
            return None
        width, drawing = letter
        top = _MARGIN + _HOPS[index % len(_HOPS)]
        lean = _LEANS[index % len(_LEANS)]
        place = f"translate({left} {top}) rotate({lean} {width / 2} 10)"
        paths.append(f'<g transform="{place}">{drawing}</g>')
        left += width + _GAP
    return left - _GAP + _MARGIN, "".join(paths)


def draw_title(painter: QPainter, text: str, area: QRectF, color: str) -> None:
    """Draw a title as large as fits, centred. Other alphabets get the system's bold font."""
    strokes = _strokes(text)
    if strokes is None:
        painter.setFont(font(int(area.height() * 0.7)))
        fit = min(1, area.width() / max(painter.fontMetrics().horizontalAdvance(text), 1))
        painter.setFont(font(max(int(area.height() * 0.68 * fit), 1)))
        painter.setPen(QColor(color))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
        return
    width, paths = strokes
    shade = faded(color, 1).darker(170).name()
    renderer = QSvgRenderer(
        f'<svg viewBox="0 0 {width} {_HEIGHT}" fill="none" stroke-width="{_STROKE}"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f'<g stroke="{shade}" transform="translate(0 {_SHADOW_DROP})">{paths}</g>'
        f'<g stroke="{color}">{paths}</g></svg>'.encode()
    )
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    renderer.render(painter, area)


@lru_cache(maxsize=8)
def _title_image(text: str, width: int, height: int, ratio: float, color: str) -> QImage:
    """Return a title as a picture: on a card over a moving stage, it is painted in every frame."""
    image = QImage(QSize(width, height) * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_title(painter, text, QRectF(0, 0, width, height), color)
    return image


class Title(QLabel):
    """A label in the title lettering. Screen readers get its plain text."""

    def __init__(self, text: str, height: int = 36, color: str | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._color = color

    def sizeHint(self) -> QSize:
        """Ask for the width at which the letters fill the height."""
        strokes = _strokes(self.text())
        width = strokes[0] if strokes else len(self.text()) * _HEIGHT / 2
        return QSize(round(width * self.height() / _HEIGHT), self.height())

    def minimumSizeHint(self) -> QSize:
        """Shrink rather than widen the window."""
        return QSize(self.height(), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        color = self._color or look.theme.accent
        ratio = self.devicePixelRatioF()
        image = _title_image(self.text(), self.width(), self.height(), ratio, color)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, image)
