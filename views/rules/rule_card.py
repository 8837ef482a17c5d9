"""Moving pictures with their headings and lines: one by itself, or all of a game's in a grid."""

import math
from collections.abc import Sequence

from funfair.models.i18n.translation import tr
from funfair.views.rules.picture import Illustration, MovingPicture
from funfair.views.widgets.reading import Passage, PassageGrid

_NARROWEST_CARD = 200
_WIDEST_CARD = 330
_MOST_COLUMNS = 6
_FEWEST_ROWS = 2


class RuleCard(Passage):
    """Shows one rule."""

    def __init__(self, illustration: Illustration) -> None:
        heading = tr(illustration.demonstration.heading)
        line = tr(illustration.demonstration.line)
        picture = MovingPicture(illustration)
        super().__init__(heading, line, picture)
        self.picture = picture


class RuleGrid(PassageGrid):
    """All of a game's rules. In a wide window the pictures grow, rather than multiply."""

    def __init__(self, illustrations: Sequence[Illustration]) -> None:
        cards = [RuleCard(illustration) for illustration in illustrations]
        columns = min(math.ceil(len(cards) / _FEWEST_ROWS), _MOST_COLUMNS)
        super().__init__(cards, columns, _NARROWEST_CARD, columns * _WIDEST_CARD)
