"""The timeline's words for an element and for an effect."""

import math

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import local_number, tr, tr_n

_MAX_LABEL_LENGTH = 80


def label_of(shape: Shape, note: str = "") -> str:
    """Return what a row is called: its name, or else its comment, or else what it is."""
    if shape.name:
        label = shape.name
    elif note:
        label = note
    elif isinstance(shape, Copy) and shape.of:
        if shape.count == 1:
            return tr("{} again").format(shape.of)
        return f"{local_number(shape.count)} × {shape.of}"
    elif isinstance(shape, Text) and shape.rows[0]:
        label = f"“{shape.rows[0]}”"
    else:
        label = shape.word()
    return label[:_MAX_LABEL_LENGTH]


def description_of(effect: Effect) -> str:
    """Return an effect's kind, frames, repeats and easing, for a tooltip or a screen reader."""
    if effect.last_frame > effect.first_frame:
        pattern = tr("{effect}, frames {first} to {last}")
    else:
        pattern = tr("{effect}, frame {first}")
    first = local_number(effect.first_frame)
    last = local_number(effect.last_frame)
    parts = [pattern.format(effect=effect.word(), first=first, last=last)]
    if effect.runs == math.inf:
        parts.append(tr("forever"))
    elif effect.runs > 1:
        parts.append(tr_n("{} time", "{} times", int(effect.runs)).format(effect.runs))
    if isinstance(effect, Motion):
        parts.append(effect.easing)
    return ", ".join(parts)
