"""How text is drawn."""

import math
from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QGlyphRun,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTransform,
)

from funfair.models.animation.elements import PLACING, Element
from funfair.models.animation.shapes.text import ALIGNMENTS, Glyphs, Text
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.fonts import FONT_PIXELS, font_of
from funfair.views.animation.drawing.text_rows import Row, rows_of

_LEAST_AREA = 1e-3
# A font that has any of these tables draws coloured pictures, such as emoji.
_COLOR_TABLES = ("CBLC", "COLR", "sbix")
# Qt snaps a small letter's x to quarter pixels: down, unless within the tolerance of the next.
_PLACES_A_PIXEL = 4
_SNAP_TOLERANCE = 1 / 16


class TextPainter(Figure):
    """Draws a text's rows, each aligned by itself.

    Qt sets small letters on whole pixels, which is crisp, but jerks when they glide. So only a
    text that stands still is left to Qt, and any other is drawn as outlines, as it is exported.
    """

    shape: Text

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._font = font_of(self.shape)
        metrics = QFontMetricsF(self._font)
        share_left = ALIGNMENTS[self.shape.align]
        rows = rows_of(self.shape, self._font)
        widths = [_width_of(row, metrics) for row in rows]
        widest = max(widths)
        # Pairs of a baseline's start, in the font's pixels, and the row.
        self._rows: list[tuple[QPointF, Row]] = []
        for number, (row, width) in enumerate(zip(rows, widths, strict=True)):
            x = (widest - width) * share_left
            y = metrics.ascent() + number * metrics.height()
            self._rows.append((QPointF(x, y), row))
        self._laid_out = QRectF(0, 0, widest, len(rows) * metrics.height())
        self._zoom = self.shape.size / FONT_PIXELS
        self.width = widest * self._zoom
        self.height = self._laid_out.height() * self._zoom
        self.left = -self.width * share_left
        self._starts_upright = not self.shape.angle and self.shape.factors == (1, 1)
        self._is_fixed = element.places_itself and self._starts_upright and _only_jumps(element)

    def trace(self, painter: QPainter) -> None:
        # Qt's glyph cache complains of letters that are squashed flat.
        if abs(painter.transform().determinant()) * self.shape.size**2 <= _LEAST_AREA:
            return
        painter.save()
        painter.setTransform(self._placement(), True)
        brush = brush_of(self.color, self._laid_out)
        if self.shape.glyphs is not Glyphs.ALL:
            painter.setPen(QPen(brush, 1))
            for origin, run in self._runs():
                painter.drawGlyphRun(origin, run)
        elif self._is_fixed or self.has_pictures:
            painter.setFont(self._font)
            painter.setPen(QPen(brush, 1))
            for baseline, row in self._rows:
                painter.drawText(baseline, row.words)
        else:
            painter.fillPath(self._letters, brush)
        painter.restore()

    def inside(self) -> QPainterPath:
        """Emoji have no outlines, so a text that has any clips by its box."""
        return self.outline() if self.has_pictures else self.letters()

    def baselines(self) -> Iterator[tuple[Row, QPointF, float]]:
        """Yield each row, with where it begins and its width."""
        metrics = QFontMetricsF(self._font)
        for baseline, row in self._rows:
            yield row, self._placement().map(baseline), _width_of(row, metrics) * self._zoom

    def letters(self) -> QPainterPath:
        """Return the outlines of the text's letters; none if it has pictures among them."""
        # Once asked for an emoji's outline, Qt draws that emoji blank in this thread.
        return QPainterPath() if self.has_pictures else self._placement().map(self._letters)

    @cached_property
    def has_pictures(self) -> bool:
        """Whether any of the text's letters comes from a font of coloured pictures."""
        return any(_is_of_pictures(run) for _, run in self._runs())

    @cached_property
    def _letters(self) -> QPainterPath:
        """Small letters are set where `drawText` has them in the text's first place."""
        path = QPainterPath()
        x, y = self.shape.anchor
        path.setFillRule(Qt.FillRule.WindingFill)
        is_small = 0 < self._zoom <= 1 and self._starts_upright
        for origin, run in self._runs():
            for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
                place = origin + position
                if is_small:
                    exact = QPointF(x + self.left, y) + place * self._zoom
                    across = (
                        math.floor(exact.x() * _PLACES_A_PIXEL + _SNAP_TOLERANCE) / _PLACES_A_PIXEL
                    )
                    down = math.floor(exact.y() + 1 / 2)
                    place += (QPointF(across, down) - exact) / self._zoom
                path.addPath(run.rawFont().pathForGlyph(glyph).translated(place))
        return path

    def _runs(self) -> Iterator[tuple[QPointF, QGlyphRun]]:
        """Yield an (origin, run) pair for each run of glyphs in one font."""
        for baseline, row in self._rows:
            layout = QTextLayout(row.words.replace("\t", " "), self._font)
            layout.beginLayout()
            line = layout.createLine()
            layout.endLayout()
            for run in layout.glyphRuns():
                if self._draws(run):
                    yield baseline - QPointF(0, line.ascent()), run

    def _draws(self, run: QGlyphRun) -> bool:
        if self.shape.glyphs is Glyphs.ALL:
            return True
        kind = Glyphs.EMOJI if _is_of_pictures(run) else Glyphs.LETTERS
        return self.shape.glyphs is kind

    def _placement(self) -> QTransform:
        return QTransform(self._zoom, 0, 0, self._zoom, self.x + self.left, self.y)

    def painted_box(self) -> QRectF:
        overhang = self.shape.size / 4
        box = self.box()
        if self.shape.letter_spacing < 0:
            box |= self._placement().mapRect(self._crowded_box)
        return box.adjusted(-overhang, -overhang, overhang, overhang)

    @cached_property
    def _crowded_box(self) -> QRectF:
        """The box of letters that are drawn closer than they are wide, or even backwards."""
        left = 0.0
        right = 0.0
        for origin, run in self._runs():
            advances = run.rawFont().advancesForGlyphIndexes(run.glyphIndexes())
            for position, advance in zip(run.positions(), advances, strict=True):
                left = min(left, (origin + position).x())
                right = max(right, (origin + position + advance).x())
        return QRectF(left, 0, right - left, self._laid_out.height())


def _width_of(row: Row, metrics: QFontMetricsF) -> float:
    return max(metrics.horizontalAdvance(row.words), 0)


def _only_jumps(element: Element) -> bool:
    """Return whether each change of an element's place, angle or scale comes at once."""
    for name, track in element.tracks.items():
        if name in PLACING and any(change.length > 0 for change in track.changes):
            return False
    return True


def _is_of_pictures(run: QGlyphRun) -> bool:
    return any(run.rawFont().fontTable(table).size() for table in _COLOR_TABLES)
