"""The value that is used for a key that is left out and has no default. None if there is none."""

from typing import Any

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Draw
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.star import Star

_DECIMALS = 2
# The property at which each of these keys of an effect arrives, and which each of those adds to.
_ARRIVING = {
    "x": "x",
    "y": "y",
    "angle": "angle",
    "factor": "scale_x",
    "factor_x": "scale_x",
    "factor_y": "scale_y",
}
_ADDING = {"dx": "x", "dy": "y", "by": "angle"}


def of_film(film: Animation, attribute: str) -> Any:
    """Return a film's length or size."""
    if attribute in ("frames", "duration"):
        return film.frames
    return film.size if attribute == "size" else None


def of_shape(film: Animation, shape: Shape, attribute: str) -> Any:
    """Return what a shape works out from its other keys, or takes from the film."""
    if isinstance(shape, Scene):
        return {"duration": len(shape.frames), "background": film.background}.get(attribute)
    if attribute == "pivot":
        return tuple(round(part, _DECIMALS) for part in shape.turning_point())
    if attribute == "inner_r" and isinstance(shape, Star):
        return shape.notch_distance
    if attribute in ("width", "height"):
        left, top, right, bottom = shape.box()
        return round(right - left if attribute == "width" else bottom - top, _DECIMALS)
    return None


def of_effect(element: Element, effect: Effect, attribute: str) -> Any:
    """Return what an effect comes to by its other keys, such as the `end` of a `duration`."""
    if attribute == "end":
        return effect.last_frame - effect.offset
    if attribute == "duration":
        return effect.last_frame - effect.first_frame
    if attribute == "to" and isinstance(effect, Draw):
        return 1
    if attribute in _ARRIVING:
        _, arrival = _run_of(element, effect, _ARRIVING[attribute])
        return round(abs(arrival) if attribute == "factor" else arrival, _DECIMALS)
    if attribute in _ADDING:
        origin, arrival = _run_of(element, effect, _ADDING[attribute])
        return round(arrival - origin, _DECIMALS)
    if attribute in ("color", "border_color"):
        return element.value(attribute, effect.first_frame)
    return None


def _run_of(element: Element, effect: Effect, name: str) -> tuple[float, float]:
    """Return the value that an effect finds in a property, and the one at which it arrives."""
    if effect.targets().get(name) is not None:
        change = element.tracks[name].change_at(effect.first_frame)
        assert change is not None
        return change.origin, change.target
    value = element.value(name, effect.first_frame)
    return value, value
