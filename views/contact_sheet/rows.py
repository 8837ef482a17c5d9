"""The rows of a contact sheet: its heading, one for each file, and its total."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from funfair.views.contact_sheet.paragraph import Paragraph
from funfair.views.contact_sheet.thumbnails import SHARPNESS, Thumbnail
from funfair.views.style.theme import LIGHT, faded

WIDTH = 1140
"""The width of every row. A unit is a pixel of a PNG, and 1/150 inch of a PDF."""

TEXT_SIZE = 17
_TITLE_SIZE = 36
_NAME_SIZE = 23
_CAPTION_SIZE = 16
_PADDING = 16
_GAP = 12
_SMALL_GAP = 4
_COLUMN_WIDTH = 192  # a thumbnail, and the gap after it
_NAME_ROOM = 700
_BADGE_ROOM = 180
_BADGE_TINT = 0.12
_MOST_NOTE_LINES = 20
_STATUS_COLORS = {"ok": LIGHT.good, "warned": LIGHT.warning, "failed": LIGHT.accent}


class Row(ABC):
    """A part of a sheet that is never split between pages. It is `WIDTH` wide."""

    height: int

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """Paint the row, with its top left corner at the origin."""


class Heading(Row):
    """The sheet's title."""

    def __init__(self, title: str) -> None:
        self._title = Paragraph(title, LIGHT.header, _TITLE_SIZE, WIDTH, bold=True)
        self.height = self._title.height + _GAP

    def paint(self, painter: QPainter) -> None:
        self._title.paint(painter, 0, 0)


class Total(Row):
    """The count of the files, and under it any note."""

    def __init__(self, summary: str, note: str) -> None:
        self._summary = Paragraph(summary, LIGHT.text, _NAME_SIZE, WIDTH, bold=True)
        self._note = Paragraph(note, LIGHT.muted, TEXT_SIZE, WIDTH, _MOST_NOTE_LINES)
        self.height = _PADDING + self._summary.height + self._note.height

    def paint(self, painter: QPainter) -> None:
        _paint_rule(painter)
        self._summary.paint(painter, 0, _PADDING)
        self._note.paint(painter, 0, _PADDING + self._summary.height)


@frozen(kw_only=True)
class FileSummary:
    """All that a sheet shows of one file.

    Attributes:
        status: `ok`, `warned` or `failed`, which chooses the colour of the verdict and problems.
        facts: What kind of file it is, how long and how large.
    """

    name: str
    status: str
    verdict: str
    facts: str
    thumbnails: Sequence[Thumbnail]
    problems: Sequence[str]


class FileRow(Row):
    """A file's name and verdict, over its thumbnails, over its problems."""

    def __init__(self, summary: FileSummary) -> None:
        self._color = _STATUS_COLORS[summary.status]
        self._texts: list[tuple[Paragraph, float, float]] = []
        self._pictures: list[tuple[Thumbnail, QRectF]] = []
        self.height = _PADDING
        self._add_header(summary)
        self._add_thumbnails(summary.thumbnails)
        for problem in summary.problems:
            paragraph = Paragraph(problem, self._color, TEXT_SIZE, WIDTH, lines=2)
            self._texts.append((paragraph, 0, self.height))
            self.height += paragraph.height
        self.height += _GAP

    def paint(self, painter: QPainter) -> None:
        _paint_rule(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self._color, _BADGE_TINT))
        radius = self._badge.height() / 2
        painter.drawRoundedRect(self._badge, radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(LIGHT.disabled), 1))
        for thumbnail, area in self._pictures:
            painter.drawImage(area, thumbnail.image)
            painter.drawRect(area.adjusted(-0.5, -0.5, 0.5, 0.5))
        for paragraph, left, top in self._texts:
            paragraph.paint(painter, left, top)

    def _add_header(self, summary: FileSummary) -> None:
        top = self.height
        name = Paragraph(summary.name, LIGHT.text, _NAME_SIZE, _NAME_ROOM, lines=2, bold=True)
        verdict = Paragraph(summary.verdict, self._color, TEXT_SIZE, _BADGE_ROOM, bold=True)
        badge_width = verdict.width + 2 * _GAP
        badge_height = verdict.height + 2 * _SMALL_GAP
        self._badge = QRectF(WIDTH - badge_width, top, badge_width, badge_height)
        facts_end = self._badge.left() - _PADDING
        facts = Paragraph(summary.facts, LIGHT.muted, TEXT_SIZE, facts_end - name.width - _PADDING)
        self._texts.append((name, 0, top))
        self._texts.append((facts, facts_end - facts.width, top + _SMALL_GAP))
        self._texts.append((verdict, self._badge.left() + _GAP, top + _SMALL_GAP))
        self.height += name.height + 2 * _SMALL_GAP

    def _add_thumbnails(self, thumbnails: Sequence[Thumbnail]) -> None:
        """Put thumbnails side by side, and start a new line whenever one is full."""
        left = 0
        top = self.height
        for thumbnail in thumbnails:
            size = thumbnail.image.size() / SHARPNESS
            room = math.ceil(size.width() / _COLUMN_WIDTH) * _COLUMN_WIDTH - _GAP
            if left + room > WIDTH:
                left = 0
                top = self.height
            self._pictures.append((thumbnail, QRectF(left, top, size.width(), size.height())))
            bottom = top + size.height() + _SMALL_GAP
            if thumbnail.caption:
                caption = Paragraph(thumbnail.caption, LIGHT.muted, _CAPTION_SIZE, room, lines=2)
                self._texts.append((caption, left, bottom))
                bottom += caption.height
            self.height = max(self.height, bottom + _SMALL_GAP)
            left += room + _GAP


def _paint_rule(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(LIGHT.line), 2))
    painter.drawLine(QLineF(0, 1, WIDTH, 1))
