"""What a film asks of a machine's fonts. Only a view can tell whether the machine has it."""

from attrs import Factory, define

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.text import Text

FontList = tuple[str, ...]
"""The names of some fonts, of which the first that the machine has is used."""


@define
class FontNeeds:
    """Each need, with the first line that has it.

    Attributes:
        fonts: Those of `Text` blocks, and of the text in SVG pictures.
        letters: The letters that a font may lack: those beyond ASCII.
    """

    fonts: dict[FontList, int] = Factory(dict)
    letters: dict[str, int] = Factory(dict)

    @property
    def is_empty(self) -> bool:
        """Whether any machine will do."""
        return not (self.fonts or self.letters)

    def add_letters(self, words: str, line: int) -> None:
        """Note the letters of some words."""
        if not words.isascii():
            for letter in words:
                if not letter.isascii():
                    self.letters.setdefault(letter, line)


def font_needs(animation: Animation) -> FontNeeds:
    """Return the fonts and the letters of a film's texts and pictures."""
    needs = FontNeeds()
    for element in animation.elements:
        shape = element.shape
        if isinstance(shape, Text):
            if shape.font_names:
                needs.fonts.setdefault(shape.font_names, element.lines.get("font", 1))
            needs.add_letters(shape.text, element.lines.get("text", 1))
            needs.add_letters(shape.lines, element.lines.get("lines", 1))
        elif isinstance(shape, Image) and shape.picture and shape.picture.drawing:
            line = element.lines.get("file", 1)
            for names in shape.picture.drawing.font_lists:
                needs.fonts.setdefault(names, line)
            needs.add_letters(shape.picture.drawing.letters, line)
    return needs
