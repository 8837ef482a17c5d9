"""Finds and changes the colours in an animation's text."""

import cmath
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from funfair.models.animation.editing.in_force import effect_showing
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.motions import Tint
from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.values.colors import RGBA, Rgba, hex_of
from funfair.models.animation.values.gradients import Gradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.paints import PAINT, Paint, is_clear
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.lines import scan, split_at_value
from funfair.models.text.values import with_plain_marks

_COLOR_IN_GRADIENT = re.compile(
    r"#\w+|(?:rgba?|hsla?|hwb|color) ?\([^)]*\)|\b[a-z]+\b", re.IGNORECASE
)
_LONGEST_LINE = 4000


class ColorKey(NamedTuple):
    """A key that holds a colour, whether it is written or left at its default."""

    draft: Draft
    attribute: str


@lru_cache(maxsize=512)
def paint_on(text: str) -> Paint | None:
    """Return the colour or gradient that a line gives, if any."""
    line = next(scan(text[:_LONGEST_LINE]), None)
    if line is None:
        return None
    is_color_key = line.name.endswith("color") or line.name == "background"
    if is_color_key and advice.fits(PAINT, line.value):
        return PAINT.parse(line.value)
    return None


def color_on_line(script: Script, line: int, column: int = 0) -> Rgba | None:
    """Return the colour that a line gives, if any. In a gradient, it is that nearest the column."""
    if not (0 < line <= len(script.lines) and paint_on(script.lines[line - 1])):
        return None
    _, color_text = _color_span(script.lines[line - 1], column)
    return RGBA.parse(color_text)


def recolor_line(patch: ScriptPatch, line: int, color: Rgba, column: int = 0) -> None:
    """Change the `color_on_line`."""
    text = patch.script.lines[line - 1]
    start_in_line, old = _color_span(text, column)
    lead, value, _ = split_at_value(text)
    is_numbers = old.count(",") > 1 and not isinstance(paint_on(text), Gradient)
    new = RGBA.format(color) if is_numbers else hex_of(color)
    start = start_in_line - len(lead)
    patch.rewrite(line, value[:start] + new + value[start + len(old) :])


def color_keys(script: Script, indexes: Collection[int], frame: int) -> list[ColorKey]:
    """Return the keys that give some elements the colours that they show in a frame.

    A group has its members' colours, and a copy its original's. With no element, it is the canvas.
    """
    if not indexes:
        return [ColorKey(script.reader.header, "background")]
    keys = []
    for index, own_frame in _shapes_drawn(script.tree, indexes, frame):
        keys += _keys_of_shape(script, index, own_frame)
    return list(dict.fromkeys(keys))


def color_of(script: Script, key: ColorKey) -> Rgba:
    """Return a key's colour; of a gradient, the first."""
    written = color_on_line(script, key.draft.lines.get(key.attribute, 0))
    if written is not None:
        return written
    paint: Paint = getattr(key.draft.build(), key.attribute)
    return paint if isinstance(paint, tuple) else paint.stops[0][1]


def recolor(patch: ScriptPatch, key: ColorKey, color: Rgba) -> None:
    """Change the `color_of` a key."""
    line = key.draft.lines.get(key.attribute, 0)
    if color_on_line(patch.script, line) is None:
        patch.set(key.draft, key.attribute, color)
    else:
        recolor_line(patch, line, color)


def keep_fill(patch: ScriptPatch, index: int) -> None:
    """Write down a fill that is left out, as it would change when a border comes or goes."""
    shape = patch.script.elements[index].shape
    draft = patch.script.drafts[index]
    if isinstance(shape, FilledShape) and "color" not in draft.values:
        fill = shape.initial("color")
        patch.set(draft, "color", fill if is_clear(fill) else hex_of(fill))


def seen_paint(element: Element, frame: int) -> str | None:
    """Return the attribute that holds the colour by which a shape is seen, if it has one.

    That is its line's if it is open or unfilled, and otherwise its fill's.
    """
    shape = element.shape
    if shape.FILL is None or shape.STROKE is None:
        return shape.FILL or shape.STROKE
    if not shape.initial("border"):
        return shape.FILL
    has_fill = not is_clear(element.value(shape.FILL, frame))
    if has_fill and is_clear(element.value(shape.STROKE, frame)):
        return shape.FILL
    outline = element.value("morphed", frame)
    is_closed = outline is not None and any(map(_meets_itself, outline.subpaths))
    return shape.FILL if has_fill and is_closed else shape.STROKE


def _meets_itself(subpath: Subpath) -> bool:
    """Return whether a subpath ends where it began, with a `Z` or without."""
    curves = subpath.curves
    return subpath.is_closed or (bool(curves) and cmath.isclose(curves[0][0], curves[-1][-1]))


def _shapes_drawn(
    tree: ElementTree, indexes: Collection[int], frame: int
) -> Iterator[tuple[int, int]]:
    """Yield each element that some elements draw, with the frame that it shows: a copy may lag."""
    passed = set()
    waiting = [(index, frame) for index in reversed(list(indexes))]
    while waiting:
        index, frame = waiting.pop()
        if (index, frame) in passed:
            continue
        passed.add((index, frame))
        yield index, frame
        element = tree.elements[index]
        waiting += [(member, frame) for member in reversed(tree.drawn_members(index))]
        if element.source is not None and isinstance(element.shape, Copy):
            for number in reversed(range(element.shape.count)):
                waiting.append((element.source, frame - element.shape.delay_of(number)))


def _keys_of_shape(script: Script, index: int, frame: int) -> list[ColorKey]:
    """A shape that is yet to be filled by its entrance has the colour that it is filled with."""
    element = script.elements[index]
    drafts = script.effect_drafts(index)
    for effect, draft in zip(element.effects, drafts, strict=True):
        if isinstance(effect, Tint) and script.is_entrance(draft):
            frame = max(frame, effect.last_frame)
    attribute = seen_paint(element, frame)
    if attribute is None:
        return []
    number = effect_showing(element, attribute, frame)
    if number is None:
        return [ColorKey(script.drafts[index], attribute)]
    keys = [ColorKey(drafts[number], attribute)]
    if script.is_entrance(drafts[number]) and "border_color" in drafts[number].values:
        keys.append(ColorKey(script.drafts[index], "border_color"))  # which it is drawn on with
    return keys


def _color_span(text: str, column: int) -> tuple[int, str]:
    """Return the column and the text of a line's colour, or of its stop nearest to a column."""
    lead, value, _ = split_at_value(text)
    if not isinstance(paint_on(text), Gradient):
        line = next(scan(text))
        return len(lead) + max(value.find(line.value), 0), line.value
    words = _COLOR_IN_GRADIENT.finditer(with_plain_marks(text), len(lead), len(lead) + len(value))
    colors = [word for word in words if advice.fits(RGBA, word.group())]
    nearest = min(colors, key=lambda word: max(word.start() - column, column - word.end()))
    return nearest.start(), nearest.group()
