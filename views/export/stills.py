"""Writes one frame as PNG or SVG."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from funfair.views.export.export_range import ExportRange

_SIZE_IN_MILLIMETRES = re.compile(r'width="[^"]*mm" height="[^"]*mm"')
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_png(span: ExportRange, path: Path) -> None:
    """Write the range's first frame as pixels."""
    span.source.seek(span.first)
    span.picture().save(path, "PNG")


def write_svg(span: ExportRange, path: Path) -> None:
    """Write the range's first frame as shapes and text."""
    span.source.seek(span.first)
    buffer = QBuffer()  # given a file, Qt would keep quiet about a failed write
    generator = QSvgGenerator()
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
    path.write_bytes(_NOT_ALLOWED_IN_XML.sub("\ufffd", text).encode())
