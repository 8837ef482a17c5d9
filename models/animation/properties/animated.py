"""Finds the effect to which an element owes the value that it has in a frame."""

from typing import Any

from funfair.models.animation.editing.in_force import effect_showing
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.tracks import Sweep
from funfair.models.animation.elements import Element
from funfair.models.animation.values.kinds import scale_of

# The tracks that change each key of a shape's place, angle and size.
_PLACING_TRACKS = {
    "x": ("x",),
    "y": ("y",),
    "start_x": ("x",),
    "start_y": ("y",),
    "end_x": ("x",),
    "end_y": ("y",),
    "angle": ("angle",),
    "scale": ("scale_x", "scale_y"),
    "zoom": ("scale_x",),
}
_DECIMALS = 2


def is_placing(attribute: str) -> bool:
    """Return whether a shape's key is one that a drag on the stage poses."""
    return attribute in _PLACING_TRACKS


def placing_value(element: Element, attribute: str, frame: int) -> Any:
    """Return such a key's value in a frame, rounded to what shows."""
    value = getattr(element.shape_at(frame), attribute)
    if isinstance(value, tuple):
        across, down = value
        return scale_of(round(across, _DECIMALS), round(down, _DECIMALS))
    return round(value, _DECIMALS)


def effect_in_force(element: Element, attribute: str, frame: int) -> Effect | None:
    """Return the effect whose change of a shape's key shows in a frame, if any does."""
    for name in _PLACING_TRACKS.get(attribute, (attribute,)):
        if name not in element.tracks:
            continue
        number = effect_showing(element, name, frame)
        if number is not None:
            return element.effects[number]
        # A path decides the place even in the frame in which the element sets out along it.
        for effect in element.effects:
            if effect.first_frame <= frame and isinstance(effect.targets().get(name), Sweep):
                return effect
    return None
