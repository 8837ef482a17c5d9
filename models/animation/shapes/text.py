"""The `Text` shape."""

import math
import re
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Self

from attrs import field, frozen

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, FontList, Shape
from funfair.models.animation.values.colors import BLACK, Rgba
from funfair.models.animation.values.kinds import SWITCH, FontNames
from funfair.models.animation.values.paints import PAINT, WrittenPaint, is_clear
from funfair.models.animation.values.text_width import ROW_HEIGHT, text_width
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import key
from funfair.models.text.values import COORDINATE, LENGTH, TEXT, OneOf

ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
"""How much of a text's width lies to the left of its x."""

_SMALLEST_DRAGGED_SIZE = 12
_COMMA = re.compile("[,，]")
_LINE_BREAK = re.compile(r"(?<!\\)\|")


class Glyphs(Enum):
    """Which of a text's glyphs are drawn."""

    ALL = auto()
    LETTERS = auto()
    EMOJI = auto()


@frozen(kw_only=True)
class Text(Shape):
    """Plain text, with its top at y."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.TEXT
    FILL: ClassVar[str | None] = "color"
    SIZE_KEYS: ClassVar[tuple[str, str]] = ("size", "size")
    SCALED_KEYS: ClassVar[tuple[str, ...]] = ("width", "letter_spacing")
    IS_DRAWN_IN_INK: ClassVar[bool] = True

    text: str = key(TEXT, "", "The words, to the end of the line")
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    size: float = key(LENGTH, 16, "The height of its letters")
    color: WrittenPaint = key(PAINT, BLACK, "Its colour")
    align: str = key(
        OneOf(tuple(ALIGNMENTS)),
        "left",
        "Which part of it is at x: left, center or right",
    )
    lines: str = key(TEXT, "", "Several lines, with | between them, under any text", rare=True)
    font: str | None = key(
        FontNames(), None, "serif, sans-serif, monospace or a font's name", rare=True
    )
    bold: bool = key(SWITCH, False, "Whether it is bold", rare=True)
    italic: bool = key(SWITCH, False, "Whether it is italic", rare=True)
    width: float | None = key(LENGTH, None, "It wraps at spaces to stay within this", rare=True)
    letter_spacing: float = key(COORDINATE, 0, "Extra room after each letter", rare=True)
    glyphs: Glyphs = field(default=Glyphs.ALL, repr=False)
    """Only a vector export draws less than all, to write letters and emoji apart."""

    @property
    def font_names(self) -> FontList:
        """The fonts that the text asks for, the most wanted first."""
        if not self.font:
            return ()
        return tuple(name.strip(" \"'") for name in _COMMA.split(self.font))

    @property
    def rows(self) -> list[str]:
        """The lines of the text as they are written, from the top down. A view wraps them."""
        if not self.lines:
            return [self.text]
        more = [row.strip().replace("\\|", "|") for row in _LINE_BREAK.split(self.lines)]
        return [self.text, *more] if self.text else more

    def box(self) -> Bounds:
        """Return an estimate of the box. Only a view has the font to measure it with."""
        return self._box

    def extent(self, across: float, down: float) -> float:
        left, _, right, bottom = self.box()
        return max(left * across, right * across) + max(bottom * down, 0)

    def greatest_extent(self, across: float, down: float) -> float:
        """Leave room for the text to be twice as large in another font."""
        left, top, right, bottom = self.box()
        longer_side = max(right - left, bottom - top)
        return self.extent(across, down) + longer_side * (abs(across) + abs(down))

    def has_paint(self) -> bool:
        words = "".join(self.rows).strip()
        if not (self.size and words):
            return False
        may_have_emoji = not words.isascii()  # which have colours of their own
        return may_have_emoji or not is_clear(self.initial("color"))

    def fonts_used(self) -> list[tuple[str, FontList]]:
        return [("font", self.font_names)] if self.font_names else []

    def words_drawn(self) -> list[tuple[str, str]]:
        return [("text", self.text), ("lines", self.lines)]

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        x, _ = drag.middle
        size = max(drag.height, _SMALLEST_DRAGGED_SIZE)
        return cls(text=tr("Hello"), x=x, y=drag.top, size=size, align="center", color=color)

    @cached_property
    def _box(self) -> Bounds:
        widths = [width for row in self.rows for width in self._wrapped_widths(row)]
        width = max(widths)
        left = -width * ALIGNMENTS[self.align]
        return left, 0, left + width, self.size * ROW_HEIGHT * len(widths)

    def _wrapped_widths(self, row: str) -> list[float]:
        """Return about the width of each line that a row is wrapped into."""
        if not self.width:
            return [self._width_of(row)]
        widths: list[float] = []
        space = self._width_of(" ")
        for word in row.split(" "):
            word_width = self._width_of(word)
            if widths and widths[-1] + space + word_width <= self.width:
                widths[-1] += space + word_width
                continue
            # A word that is too long is broken, but never within a letter.
            lines = math.ceil(min(word_width / self.width, len(word)))
            widths += [min(word_width, self.width)] * max(lines, 1)
        return widths

    def _width_of(self, words: str) -> float:
        is_monospace = "mono" in (self.font or "").lower()
        letters = self.size * text_width(words, self.bold, is_monospace)
        return max(letters + self.letter_spacing * len(words), 0)
