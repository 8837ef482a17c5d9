"""Writes one frame as PNG or SVG."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from funfair.views.export.export_range import Take

_SIZE_IN_MILLIMETRES = re.compile(r'width="[^"]*mm" height="[^"]*mm"')
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_png(take: Take, path: Path) -> None:
    """Write the take's first frame as pixels."""
    take.film.seek(take.first)
    take.picture().save(path, "PNG")


def write_svg(take: Take, path: Path) -> None:
    """Write the take's first frame as shapes and text."""
    take.film.seek(take.first)
    buffer = QBuffer()  # given a file, Qt would keep quiet about a failed write
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(take.size)
    generator.setViewBox(QRect(0, 0, *take.film.size))
    generator.setTitle("Funfair")
    generator.setDescription(f"Frame {take.first}")
    with QPainter(generator) as painter:
        take.film.paint(painter)
    text = bytes(buffer.data().data()).decode(errors="replace")
    pixels = f'width="{take.size.width()}" height="{take.size.height()}"'
    text = _SIZE_IN_MILLIMETRES.sub(pixels, text, count=1)
    path.write_bytes(_NOT_ALLOWED_IN_XML.sub("\ufffd", text).encode())
