"""A text in a vector export."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from attrs import evolve

from funfair.models.animation.effects.instant import ChangeColor
from funfair.models.animation.effects.motions import Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shapes.text import Glyphs, Text
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.artwork import Artwork, Bitmap, Lettering, TextRow
from funfair.models.animation.vector.boxes import overlap, union
from funfair.models.animation.vector.node import VectorNode

_LEAST_ROW_HEIGHT = 1e-9
_ROW_MARGIN = 1 / 8  # of a row's height, into which the letters of the next may reach


class TextNode(VectorNode):
    """A text, which is written as the outlines of its letters, or as a bitmap if it has emoji."""

    shape: Text

    def __init__(self, element: Element, artwork: Artwork) -> None:
        super().__init__(element)
        self._artwork = artwork

    @property
    def box(self) -> Bounds:
        return self._lettering.box

    @cached_property
    def painted_box(self) -> Bounds:
        """Letters may overhang the box of their text."""
        if not self.outline.subpaths:
            return self._lettering.painted_box
        return union([self.outline.box, self.box])

    @cached_property
    def bitmap(self) -> Bitmap | None:
        start, _ = self.window
        text = evolve(self.shape, color=self.track("color").at(start))
        return self._artwork.bitmap(text, self.inner_zoom, self.seen_box)

    @property
    def rows(self) -> list[TextRow]:
        if not self.fills():
            return []
        return [row for row in self._lettering.rows if row.words]

    def leave_out_words(self, unseen: Sequence[Bounds]) -> None:
        _, top, _, bottom = self.box
        height = max((bottom - top) / len(self._lettering.rows), _LEAST_ROW_HEIGHT)
        # A box is tried only against the rows at its height, since a text may have thousands.
        unseen_by_row = defaultdict(list)
        for box in unseen:
            _, box_top, _, box_bottom = box
            first = max(math.floor((box_top - top) / height), 0)
            last = min(math.floor((box_bottom - top) / height), len(self._lettering.rows))
            for number in range(first, last + 1):
                unseen_by_row[number].append(box)
        rows = []
        for number, row in enumerate(self._lettering.rows):
            left, _ = row.start
            row_top = top + height * (number + _ROW_MARGIN)
            row_bottom = top + height * (number + 1 - _ROW_MARGIN)
            row_box = left, row_top, left + row.width, row_bottom
            if self.shape.letter_spacing < 0:  # then letters may stand far outside their row
                row_box = -math.inf, row_top, math.inf, row_bottom
            if any(overlap(box, row_box) for box in unseen_by_row[number]):
                rows.append(row._replace(words=""))
            else:
                rows.append(row)
        self._lettering = evolve(self._lettering, rows=tuple(rows))

    def has_paint(self, start: float, end: float) -> bool:
        if not self.outline.subpaths:
            return True  # an emoji has colours of its own
        return super().has_paint(start, end)

    def is_recolored_with_emoji(self) -> bool:
        """Return whether the text has emoji and changes colour, which one bitmap can't show."""
        return "color" in self.element.tracks and self._artwork.has_emoji(self.shape)

    def as_letters_and_emoji(self) -> VectorNode:
        """Return a group that moves as the text does, and holds its letters and its emoji apart."""
        text = self.shape
        effects = self.element.effects
        recolorings = tuple(effect for effect in effects if isinstance(effect, ChangeColor | Tint))
        at_origin = evolve(text, x=0, y=0, opacity=1, angle=0, scale=1, pivot=None)
        letters = Element(evolve(at_origin, glyphs=Glyphs.LETTERS), recolorings)
        emoji = Element(evolve(at_origin, glyphs=Glyphs.EMOJI))
        group = Group(
            x=text.x,
            y=text.y,
            opacity=text.opacity,
            angle=text.angle,
            scale=text.scale,
            pivot=None if self.is_upright else self.pivot,  # rlottie drops the fraction of a place
        )
        members = [TextNode(letters, self._artwork), TextNode(emoji, self._artwork)]
        return VectorNode(Element(group, effects), members)

    @cached_property
    def _lettering(self) -> Lettering:
        return self._artwork.lettering(self.shape)

    def _whole_outline(self) -> Outline:
        return self._lettering.outline
