"""Finds the effect to which an element owes one of its values in a frame."""

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.elements import Element


def effect_showing(element: Element, attribute: str, frame: int) -> int | None:
    """Return the number of the effect whose value shows, wholly or in part; None for no effect."""
    effects = element.effects
    numbers = sorted(range(len(effects)), key=lambda number: effects[number].first_frame)
    for number in reversed(numbers):
        effect = effects[number]
        if effect.targets().get(attribute) is None or effect.first_frame > frame:
            continue
        if not _is_at_origin(effect, frame):
            return number
        frame = effect.first_frame  # it shows the value that it found
    return None


def _is_at_origin(effect: Effect, frame: int) -> bool:
    """Return whether an effect that has begun is setting out, or has come all the way back."""
    length = effect.last_frame - effect.first_frame
    if length == 0:
        return False
    if frame >= effect.finish:
        return effect.alternates and effect.runs % 2 == 0
    period = 2 * length if effect.alternates else length
    return (frame - effect.first_frame) % period == 0
