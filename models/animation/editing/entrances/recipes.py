"""The keys and effects that each entrance is made of.

A first entrance is written as a person would write it: the shape's own keys say how it starts, and
one effect brings it to what they said. An element that *returns*, having been seen before, keeps
its keys, and an effect that takes no time makes it ready.
"""

from typing import Any, NamedTuple

from attrs import Factory, define

from funfair.models.animation.editing.entrances.entrance import Cue
from funfair.models.animation.editing.measuring import showing_value
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Jump, Show
from funfair.models.animation.effects.motions import Draw, Erase, Fade, Move, Scale, Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.geometry import Point

# The shares of its time at which a filled shape begins to fill, and its outline is whole.
_FILL_BEGINS = 0.55
_OUTLINE_ENDS = 0.75


class NewEffect(NamedTuple):
    """An effect to write."""

    effect_type: type[Effect]
    values: dict[str, Any]


@define
class Recipe:
    """What to write for one element: new values for some of its keys, and new effects."""

    keys: dict[str, Any] = Factory(dict)
    effects: list[NewEffect] = Factory(list)

    def add_at(self, frame: int, effect_type: type[Effect], **values: Any) -> None:
        """Add an effect that takes no time."""
        times = {"start": frame}
        if effect_type not in (Show, Jump):
            times["end"] = frame
        self.effects.append(NewEffect(effect_type, times | values))

    def add_during(self, cue: Cue, effect_type: type[Effect], **values: Any) -> None:
        """Add an effect that takes a cue's time."""
        self.effects.append(NewEffect(effect_type, {"start": cue.start, "end": cue.end} | values))


def pop(element: Element, cue: Cue, returns: bool) -> Recipe:
    """Grow from nothing, a little too far, and settle."""
    recipe = Recipe()
    if returns:
        recipe.add_at(cue.frame, Scale, factor=0)
    else:
        recipe.keys["scale"] = 0
    recipe.add_during(cue, Scale, **_showing_factors(element, cue.frame), easing="back")
    return recipe


def fade(element: Element, cue: Cue, returns: bool) -> Recipe:
    """Fade in."""
    recipe = Recipe()
    if not returns:
        recipe.keys["opacity"] = 0
    elif element.value("opacity", cue.frame):
        recipe.add_at(cue.frame, Fade, opacity=0)
    recipe.add_during(cue, Fade, opacity=showing_value(element, "opacity", cue.frame))
    return recipe


def slide(element: Element, cue: Cue, returns: bool, way_out: Point) -> Recipe:
    """Glide in from some way off. The move is relative, so the whole slide can be dragged."""
    across, down = way_out
    out = {name: distance for name, distance in (("dx", across), ("dy", down)) if distance}
    back = {name: -distance for name, distance in out.items()}
    recipe = Recipe()
    if returns:
        recipe.add_at(cue.frame, Move, **out)
    else:
        x, y = element.shape.anchor
        for attribute, value in element.shape.placed_at(x + across, y + down).items():
            if value != getattr(element.shape, attribute):
                recipe.keys[attribute] = value
        wait_unseen(recipe, element, cue)
    recipe.add_during(cue, Move, **back, easing="out")
    return recipe


def draw_line(element: Element, cue: Cue, returns: bool) -> Recipe:
    """Draw a line, or the border of a shape that is not filled."""
    recipe = Recipe()
    if not returns:
        recipe.add_during(cue, Draw, easing="inOut")
        return recipe
    if "drawn" not in element.tracks:  # with a Draw, it would be undrawn from the start
        recipe.add_at(element.first_frame, Draw, to=1)
    recipe.add_at(cue.frame, Draw, to=0)
    recipe.add_during(cue, Draw, to=1, easing="inOut")
    return recipe


def draw_and_fill(cue: Cue, fill: Any, lent_border: float | None) -> Recipe:
    """Draw a shape's border, and then fill it. A border that is only lent fades meanwhile."""
    duration = cue.end - cue.start
    outline_ends = cue.start + max(round(duration * _OUTLINE_ENDS), 1)
    fill_begins = cue.start + int(duration * _FILL_BEGINS)
    recipe = Recipe({"color": NO_COLOR})
    colors = {"color": fill}
    if lent_border is not None:
        recipe.keys |= {"border": lent_border, "border_color": fill}
        colors["border_color"] = NO_COLOR
    recipe.add_during(cue._replace(end=outline_ends), Draw, easing="inOut")
    recipe.add_during(cue._replace(start=fill_begins), Tint, **colors)
    return recipe


def wait_unseen(recipe: Recipe, element: Element, cue: Cue) -> None:
    """Keep an element hidden until its cue, wherever it or its clip may be meanwhile."""
    if cue.start == element.first_frame:
        return
    changes = element.tracks["visible"].changes if "visible" in element.tracks else []
    if all(change.start > cue.start for change in changes):
        recipe.add_at(cue.start, Show)


def revival(element: Element, frame: int) -> Recipe:
    """Undo, at once, whatever keeps an element from being seen in a frame."""

    def is_off(name: str) -> bool:
        is_changing = name in element.tracks and element.tracks[name].is_changing(frame)
        return not (element.value(name, frame) or is_changing)

    recipe = Recipe()
    if is_off("visible"):
        recipe.add_at(frame, Show)
    if is_off("opacity"):
        recipe.add_at(frame, Fade, opacity=showing_value(element, "opacity", frame))
    if is_off("scale_x") or is_off("scale_y"):
        recipe.add_at(frame, Scale, **_showing_factors(element, frame))
    if "drawn" in element.tracks and is_off("drawn"):
        recipe.add_at(frame, Draw, to=1)
    erased = element.tracks.get("erased")
    is_rubbed_out = erased and erased.at(frame) >= showing_value(element, "drawn", frame)
    if is_rubbed_out:
        recipe.add_at(frame, Erase, to=0)
    return recipe


def _showing_factors(element: Element, frame: int) -> dict[str, Any]:
    """Return the keys with which a `Scale` arrives at the size that an element shows at."""
    across = showing_value(element, "scale_x", frame)
    down = showing_value(element, "scale_y", frame)
    if across == down and across > 0:
        return {"factor": across}
    return {"factor_x": across, "factor_y": down}
