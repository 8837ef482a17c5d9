"""Finds and changes the colours in an animation's text."""

import re
from functools import lru_cache

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.header import WHITE
from funfair.models.animation.values.colors import RGBA, Rgba, hex_of
from funfair.models.animation.values.gradients import Gradient
from funfair.models.animation.values.paints import PAINT, Paint
from funfair.models.text import advice
from funfair.models.text.lines import scan, split_at_value
from funfair.models.text.values import with_plain_marks

_COLOR_IN_GRADIENT = re.compile(
    r"#\w+|(?:rgba?|hsla?|hwb|color) ?\([^)]*\)|\b[a-z]+\b", re.IGNORECASE
)
_LONGEST_LINE = 4000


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


def color_line(script: Script, line: int) -> int | None:
    """Return the line with the colour that a cursor means: its own, its shape's or the canvas's."""
    if 0 < line <= len(script.lines) and paint_on(script.lines[line - 1]):
        return line
    index = script.element_at(line)
    if index is None:
        return script.reader.header.lines.get("background")
    return script.drafts[index].lines.get("color")


def color_at(script: Script, line: int, column: int = 0) -> Rgba | None:
    """Return the colour that `recolor` would replace; None in an element that has none."""
    if written := color_line(script, line):
        text = script.lines[written - 1]
        _, color_text = _color_span(text, column if written == line else 0)
        return RGBA.parse(color_text)
    index = script.element_at(line)
    return WHITE if index is None else script.elements[index].shape.initial("color")


def recolor(patch: ScriptPatch, line: int, color: Rgba, column: int = 0) -> None:
    """Change the colour that a cursor means. In a gradient, it is the one nearest the column."""
    script = patch.script
    written = color_line(script, line)
    if written is None:
        index = script.element_at(line)
        if index is None:
            patch.set(script.reader.header, "background", color)
        else:
            patch.set(script.drafts[index], "color", color)
        return
    text = script.lines[written - 1]
    start_in_line, old = _color_span(text, column if written == line else 0)
    lead, value, _ = split_at_value(text)
    is_numbers = old.count(",") > 1 and not isinstance(paint_on(text), Gradient)
    new = RGBA.format(color) if is_numbers else hex_of(color)
    start = start_in_line - len(lead)
    patch.rewrite(written, value[:start] + new + value[start + len(old) :])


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
