"""Makes an SVG of one frame by recording what its source paints."""

import html
import re
from base64 import b64encode
from functools import cache

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QFont, QFontInfo, QPainter
from PySide6.QtSvg import QSvgGenerator

from funfair.views.export.export_range import ExportRange
from funfair.views.style.theme import typeface, typeface_file

_SIZE_IN_MILLIMETRES = re.compile(r'width="[^"]*mm" height="[^"]*mm"')
_FONT_FAMILY = re.compile(r'font-family="([^"]*)"')
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def painted_svg(span: ExportRange) -> str:
    """Return the text of an SVG of the range's first frame."""
    span.seek(span.first)
    buffer = QBuffer()  # given a file, Qt would keep quiet about a failed write
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # Tiny has no clipping
    generator.setOutputDevice(buffer)
    generator.setSize(span.size)
    generator.setViewBox(QRect(0, 0, *span.source.size))
    generator.setTitle("Funfair")
    generator.setDescription(f"Frame {span.first}")
    with QPainter(generator) as painter:
        span.source.paint(painter)
    text = bytes(buffer.data().data()).decode(errors="replace")
    pixels = f'width="{span.size.width()}" height="{span.size.height()}"'
    text = _SIZE_IN_MILLIMETRES.sub(pixels, text, count=1)
    if typeface() in _FONT_FAMILY.findall(text):
        text = text.replace("<defs>", f"<defs>{_typeface_style()}", 1)
    text = _FONT_FAMILY.sub(lambda found: f'font-family="{_families(found[1])}"', text)
    return _NOT_ALLOWED_IN_XML.sub("\ufffd", text)


def _typeface_style() -> str:
    """Return a style that embeds the games' typeface, since a viewer is unlikely to have it."""
    data = b64encode(typeface_file("Bold").read_bytes()).decode()
    face = f"font-family:{typeface()};font-weight:700;src:url(data:font/ttf;base64,{data})"
    return f"<style>@font-face{{{face}}}</style>"


@cache
def _families(name: str) -> str:
    """Name the font that Qt really used, since a browser doesn't know its "Sans Serif"."""
    family = QFontInfo(QFont(html.unescape(name))).family()
    return html.escape(f"'{family}', sans-serif")
