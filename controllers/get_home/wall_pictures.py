"""A moving picture that introduces a kind of wall."""

from funfair.controllers.play.picture_animator import PictureAnimator
from funfair.models.get_home.demonstrations import WALLS
from funfair.models.get_home.wall_kinds import WallKind
from funfair.views.get_home.renderer import GetHomeRenderer
from funfair.views.rules.picture import Illustration
from funfair.views.rules.rule_card import RuleCard


def wall_picture(kind: WallKind) -> RuleCard:
    """Return a picture with its heading and line, for a card's body. It runs while it is shown."""
    card = RuleCard(Illustration(WALLS[kind], GetHomeRenderer))
    PictureAnimator(card)
    return card
