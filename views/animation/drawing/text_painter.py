"""How text is drawn."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes import Text
from funfair.models.text.lines import normal_name
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.figure import Figure

# Text is laid out at one size and scaled, so that it grows smoothly.
_FONT_PIXELS = 64
_LEAST_AREA = 1e-3
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
_GENERIC_FONTS = {
    "serif": QFont.StyleHint.Serif,
    "sansserif": QFont.StyleHint.SansSerif,
    "monospace": QFont.StyleHint.Monospace,
    "cursive": QFont.StyleHint.Cursive,
    "fantasy": QFont.StyleHint.Fantasy,
}


class TextPainter(Figure):
    """Draws a text's rows, each aligned by itself."""

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._font = _font_of(self.shape)
        metrics, share = QFontMetricsF(self._font), _ALIGNMENTS[self.shape.align]
        widths = [(row, metrics.horizontalAdvance(row)) for row in self.shape.rows]
        widest = max(width for _, width in widths)
        self._rows = [
            (QPointF((widest - width) * share, metrics.ascent() + number * metrics.height()), row)
            for number, (row, width) in enumerate(widths)
        ]
        self._laid_out = QRectF(0, 0, widest, len(widths) * metrics.height())
        self._zoom = self.shape.size / _FONT_PIXELS
        self.width, self.height = widest * self._zoom, self._laid_out.height() * self._zoom
        self.left = -self.width * share

    def trace(self, painter: QPainter) -> None:
        # Qt's glyph cache complains of letters that are squashed flat.
        if abs(painter.transform().determinant()) * self.shape.size**2 > _LEAST_AREA:
            painter.save()
            painter.translate(self.x + self.left, self.y)
            painter.scale(self._zoom, self._zoom)
            painter.setFont(self._font)
            painter.setPen(QPen(brush_of(self.color, self._laid_out), 1))
            for baseline, row in self._rows:
                painter.drawText(baseline, row)
            painter.restore()

    def _painted_box(self) -> QRectF:
        overhang = self.shape.size / 4
        return self.box().adjusted(-overhang, -overhang, overhang, overhang)


def _font_of(text: Text) -> QFont:
    """Return its font. As in CSS, of several names the first that the machine has is used."""
    font = QFont()
    if text.font:
        names = [name.strip(" \"'") for name in text.font.split(",")]
        hints = (_GENERIC_FONTS.get(normal_name(name)) for name in names)
        font.setFamilies(names)
        font.setStyleHint(next(filter(None, hints), QFont.StyleHint.AnyStyle))
    font.setBold(text.bold)
    font.setItalic(text.italic)
    font.setPixelSize(_FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
