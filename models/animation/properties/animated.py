"""Finds the effect to which an element owes the value that it has in a frame."""

from typing import Any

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
    """Return the last effect to have changed a shape's key by a frame, if any has."""
    tracks = [
        name for name in _PLACING_TRACKS.get(attribute, (attribute,)) if name in element.tracks
    ]
    if not tracks:
        return None
    begun = [effect for effect in element.effects if effect.first_frame <= frame]
    begun.sort(key=lambda effect: effect.first_frame)
    for effect in reversed(begun):
        if any(_is_seen(element, effect, name, frame) for name in tracks):
            return effect
    return None


def _is_seen(element: Element, effect: Effect, name: str, frame: int) -> bool:
    """Return whether an effect that has begun shows in a property, in a frame."""
    target = effect.targets().get(name)
    if target is None:
        return False
    if isinstance(target, Sweep):  # a path decides the place from the first frame to the last
        return True
    is_setting_out = effect.first_frame == frame < effect.last_frame
    has_come_back = effect.alternates and effect.runs % 2 == 0 and effect.finish <= frame
    return not (is_setting_out or has_come_back)
