"""What an import must know about fonts. Only a view has the fonts to ask."""

from typing import Protocol

from funfair.models.animation.shapes.text import Text


class FontMeasures(Protocol):
    """Measures a `Text` in its own font and size, in pixels."""

    def ascent(self, text: Text) -> float:
        """Return the distance from the text's top down to its first baseline."""

    def descent(self, text: Text) -> float:
        """Return the distance from a baseline down to the top of the next row."""

    def advance(self, text: Text) -> float:
        """Return the width of the text's words, with any spaces at their ends."""
