"""How an element and its groups stand once their entrances are over.

Before that they may be shrunk to nothing or far away, which is no measure of where they belong.
"""

from typing import Any

from attrs import evolve

from funfair.models.animation.editing.measuring import (
    Measurer,
    TextMeasure,
    pixel_in,
    showing_value,
)
from funfair.models.animation.editing.script import Script
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of

_DECIMALS = 9  # any more are the noise of undoing a turn


def settled_shape(script: Script, index: int, frame: int) -> Shape:
    """Return an element's shape in a frame, or as it arrives if it is still to come in."""
    element = script.elements[index]
    frame = _settled_frame(script, index, frame)
    showing: dict[str, Any] = {}
    if "opacity" in element.tracks:
        showing["opacity"] = showing_value(element, "opacity", frame)
    if "scale_x" in element.tracks or "scale_y" in element.tracks:
        across = showing_value(element, "scale_x", frame)
        down = showing_value(element, "scale_y", frame)
        showing["scale"] = scale_of(across, down)
    return evolve(element.shape_at(frame), **showing)


def between_groups(script: Script, old: int | None, new: int | None, frame: int) -> Affine:
    """Return the transform from one group's coordinates to another's. None is the canvas."""
    to_new = _to_canvas(script, new, frame).inverse()
    if old == new or to_new is None:
        return Affine()
    transform = _to_canvas(script, old, frame).within(to_new)
    return Affine(*(round(part, _DECIMALS) for part in transform))


def view_in_group(script: Script, group: int | None, frame: int) -> Affine:
    """Return the transform by which the camera moves a group's members, in their coordinates."""
    view = script.animation.view_at(frame)
    to_world = _to_canvas(script, group, frame)
    from_world = to_world.inverse()
    if from_world is None or view == Affine():
        return Affine()
    transform = to_world.within(view).within(from_world)
    return Affine(*(round(part, _DECIMALS) for part in transform))


def is_on_canvas(script: Script, index: int, frame: int, measure_text: TextMeasure) -> bool:
    """Return whether any of an element's box is on the canvas, as the camera stands in a frame."""
    film = script.animation
    settled = max(_settled_frame(script, member, frame) for member in script.tree.family(index))
    box = Measurer(film, measure_text).box_in_group(index, settled)
    to_canvas = _to_canvas(script, script.elements[index].parent, frame)
    if not script.tree.is_fixed(index):
        to_canvas = to_canvas.within(film.view_at(frame))
    to_group = to_canvas.inverse()
    canvas = (0, 0, *film.size)
    # Two turned boxes are apart if a side of either one comes between them.
    return (
        to_group is not None
        and _reaches(box, to_canvas, canvas)
        and _reaches(canvas, to_group, box)
    )


def pixel_in_group(script: Script, group: int | None, frame: int) -> float:
    """Return the size of a canvas pixel in a group's coordinates."""
    return pixel_in(_to_canvas(script, group, frame))


def _reaches(box: Bounds, transform: Affine, other: Bounds) -> bool:
    """Return whether the upright box round a transformed box meets another."""
    left, top, right, bottom = box
    corners = [transform.map((x, y)) for x in (left, right) for y in (top, bottom)]
    xs = [x for x, _ in corners]
    ys = [y for _, y in corners]
    other_left, other_top, other_right, other_bottom = other
    meets_across = min(xs) <= other_right and max(xs) >= other_left
    meets_down = min(ys) <= other_bottom and max(ys) >= other_top
    return meets_across and meets_down


def _to_canvas(script: Script, group: int | None, frame: int) -> Affine:
    to_canvas = Affine()
    while group is not None:
        to_canvas = to_canvas.within(settled_shape(script, group, frame).placement())
        group = script.elements[group].parent
    return to_canvas


def _settled_frame(script: Script, index: int, frame: int) -> int:
    """Go on from a frame to the end of an element's first entrance, or of one under way."""
    effects = zip(script.elements[index].effects, script.effect_drafts(index), strict=True)
    entrances = [effect for effect, draft in effects if script.is_entrance(draft)]
    entrances.sort(key=lambda effect: effect.first_frame)
    for effect in entrances:
        if effect is entrances[0] or effect.first_frame <= frame:
            frame = max(frame, effect.last_frame)
    return frame
