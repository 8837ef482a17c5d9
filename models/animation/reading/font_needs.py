"""Lists the fonts and letters that a film needs. Only a view can tell if a machine has them."""

from attrs import Factory, define

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.shape import FontList


@define
class FontNeeds:
    """The fonts and the letters that a film needs, each with the first line that needs it.

    Attributes:
        fonts: The fonts of `Text` blocks, and of the text in SVG pictures.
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
        for attribute, names in element.shape.fonts_used():
            needs.fonts.setdefault(names, element.lines.get(attribute, 1))
        for attribute, words in element.shape.words_drawn():
            needs.add_letters(words, element.lines.get(attribute, 1))
    return needs
