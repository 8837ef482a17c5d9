"""Writes a text's words in an SVG, unseen, to be found and read."""

from collections.abc import Sequence
from html import escape

from funfair.models.animation.vector.artwork import TextRow
from funfair.models.animation.vector.svg_attributes import Attributes
from funfair.models.animation.vector.svg_edges import measures
from funfair.models.animation.vector.svg_keys import number, tag


def words_markup(rows: Sequence[TextRow], size: float) -> str:
    """Return a `text` element for each line as it was written, so a search finds it if it wraps."""
    lines: list[list[TextRow]] = []
    for row in rows:
        if row.wrapped_at is None or not lines:
            lines.append([])
        lines[-1].append(row)
    return "".join(_text(line, size) for line in lines)


def _text(rows: Sequence[TextRow], size: float) -> str:
    style = {
        "font-size": number(size),
        "font-family": "sans-serif",
        "opacity": 0,  # not `fill-opacity`, which Firefox ignores on a colour emoji
        "xml:space": "preserve",
    }
    first, *wrapped = rows
    if not wrapped:
        return tag("text", _place_of(first) | style, escape(first.words))
    spans = _span(first)
    for row in wrapped:
        spans += f"{row.wrapped_at}{_span(row)}"
    return tag("text", style, spans)


def _span(row: TextRow) -> str:
    """A span with no x would carry on from the last, so even 0 is written."""
    return tag("tspan", {"x": 0} | _place_of(row), escape(row.words))


def _place_of(row: TextRow) -> Attributes:
    x, y = row.start
    return measures(x=x, y=y, textLength=row.width)
