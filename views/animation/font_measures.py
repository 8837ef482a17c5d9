"""Measures text for an import, in the fonts that the stage draws it with."""

from PySide6.QtGui import QFontMetricsF

from funfair.models.animation.shapes.text import Text
from funfair.views.animation.drawing.fonts import FONT_PIXELS, font_of


class QtFontMeasures:
    """The `FontMeasures` that asks Qt. Any thread may use it, once Qt has started."""

    def ascent(self, text: Text) -> float:
        """Return the distance from the text's top down to its first baseline."""
        return QFontMetricsF(font_of(text)).ascent() * text.size / FONT_PIXELS

    def descent(self, text: Text) -> float:
        """Return the distance from a baseline down to the top of the next row."""
        return QFontMetricsF(font_of(text)).descent() * text.size / FONT_PIXELS

    def advance(self, text: Text) -> float:
        """Return the width of the text's words, with any spaces at their ends."""
        return QFontMetricsF(font_of(text)).horizontalAdvance(text.text) * text.size / FONT_PIXELS
