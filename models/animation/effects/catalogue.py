"""Every kind of effect that a file can hold, in the order of the menus and the manual."""

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.effects.motions import (
    Draw,
    Erase,
    Fade,
    Morph,
    Move,
    Rotate,
    Scale,
    Tint,
)

INSTANT_EFFECTS: tuple[type[Effect], ...] = (Show, Hide, Jump, ChangeColor)
MOTIONS: tuple[type[Effect], ...] = (Move, Fade, Scale, Rotate, Tint, Draw, Erase, Morph)
EFFECTS = INSTANT_EFFECTS + MOTIONS
