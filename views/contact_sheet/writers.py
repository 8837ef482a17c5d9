"""Writes the rows of a contact sheet as they come, so that only one is held at a time."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFile, QMarginsF, QRect, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter

from funfair.models.documents.contact_sheet import SHEET_MAKER
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.views.contact_sheet.paragraph import Paragraph
from funfair.views.contact_sheet.rows import TEXT_SIZE, WIDTH, Row
from funfair.views.style.theme import LIGHT, SMOOTH

MAX_PNG_HEIGHT = 32_000

_MARGIN = 50
_DOTS_AN_INCH = 150  # at which A4 is as wide as a row and its margins
_FOOTER_HEIGHT = 30


def write_png(rows: Iterable[Row], path: Path) -> None:
    """Write the rows as one tall picture. Raises `ExportError`."""
    # The system gives no memory to the part of this that is never painted.
    paper = QImage(WIDTH + 2 * _MARGIN, MAX_PNG_HEIGHT, QImage.Format.Format_RGB32)
    if paper.isNull():
        raise ExportError(tr("there is not enough memory; write a .pdf"))
    top = _MARGIN
    with QPainter(paper) as painter:
        painter.fillRect(QRect(0, 0, paper.width(), _MARGIN), Qt.GlobalColor.white)
        for row in rows:
            if top + row.height + _MARGIN > MAX_PNG_HEIGHT:
                message = tr("a PNG sheet is at most {:,} pixels high; write a .pdf")
                raise ExportError(message.format(MAX_PNG_HEIGHT))
            strip = QRect(0, top, paper.width(), row.height + _MARGIN)
            painter.fillRect(strip, Qt.GlobalColor.white)
            _paint_row(painter, row, top)
            top += row.height
    painted_part = QImage(paper.constBits(), paper.width(), top + _MARGIN, paper.format())
    writer = QImageWriter(str(path), b"png")
    writer.setText("Software", SHEET_MAKER)
    is_written = writer.write(painted_part)
    writer.device().close()
    if not is_written:
        raise ExportError(writer.errorString())


def write_pdf(rows: Iterable[Row], path: Path, title: str) -> None:
    """Write the rows on numbered A4 pages. Raises `ExportError`."""
    file = QFile(path)
    if not file.open(QFile.OpenModeFlag.WriteOnly):
        raise ExportError(file.errorString())
    try:
        pdf = QPdfWriter(file)
        pdf.setCreator(SHEET_MAKER)
        pdf.setTitle(title)
        pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        pdf.setPageMargins(QMarginsF())
        pdf.setResolution(_DOTS_AN_INCH)
        _paint_pages(pdf, rows)
        if not file.flush() or file.error() is not QFile.FileError.NoError:
            raise ExportError(file.errorString())
    finally:
        file.close()


def _paint_pages(pdf: QPdfWriter, rows: Iterable[Row]) -> None:
    bottom = pdf.height() - _MARGIN - _FOOTER_HEIGHT
    page = 1
    top = _MARGIN
    with QPainter(pdf) as painter:
        for row in rows:
            if top + row.height > bottom:
                _paint_page_number(painter, page, bottom)
                pdf.newPage()
                page += 1
                top = _MARGIN
            _paint_row(painter, row, top)
            top += row.height
        _paint_page_number(painter, page, bottom)


def _paint_page_number(painter: QPainter, page: int, top: int) -> None:
    number = Paragraph(str(page), LIGHT.muted, TEXT_SIZE, WIDTH)
    number.paint(painter, _MARGIN + (WIDTH - number.width) / 2, top + _FOOTER_HEIGHT / 2)


def _paint_row(painter: QPainter, row: Row, top: int) -> None:
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # whatever a name begins with
    painter.translate(_MARGIN, top)
    row.paint(painter)
    painter.restore()
