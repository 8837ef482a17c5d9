"""Writes a pen as SVG's strokes. SVG can't trim a line, so one long dash stands for the ink."""

from collections.abc import Callable

from attrs import frozen

from funfair.models.animation.values.pens import Pen
from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.inking import Inking
from funfair.models.animation.vector.strands import Form, Span, Strand, Trim
from funfair.models.animation.vector.svg_attributes import AnimatedAttributes, Attributes, merged
from funfair.models.animation.vector.svg_edges import EdgeWriter, measures
from funfair.models.animation.vector.svg_keys import number, numbers, tag

_SVG_MITER_LIMIT = 4
# A mask is this much wider than its line, so that its own soft edge doesn't thin the line.
_MASK_RIM_IN_TOLERANCES = 10
_SQUARE_DOT_IN_WIDTHS = 0.005
_WHITE = "#fff"


@frozen
class StrokeWriter(EdgeWriter):
    """Writes the lines and the heads of one node.

    Attributes:
        define: Puts an element in the file's `defs`, and returns its id.
    """

    define: Callable[[str], str]

    def solid_pen(self) -> AnimatedAttributes:
        """Return the node's pen, without its dashes. The file's own ends and corners are round."""
        return AnimatedAttributes(_solid(self.node.pen, self.node.border))

    def ink(self, inking: Inking, paint_as: Callable[[str], AnimatedAttributes]) -> str:
        """Return the lines and the heads, given their paint as a `stroke` or as a `fill`."""
        has_parts = inking.heads or any(len(form.strands) > 1 for form in inking.forms)
        if not (has_parts and inking.is_see_through):
            return self._parts(inking, paint_as)
        # Paint one sheet through the parts, which would be darker where they overlap.
        stencil = self._parts(inking, lambda name: AnimatedAttributes({name: _WHITE}))
        attributes, animations = paint_as("fill")
        return tag("rect", self._sheet() | attributes | self._masked_by(stencil), animations)

    def _parts(self, inking: Inking, paint_as: Callable[[str], AnimatedAttributes]) -> str:
        markup = ""
        lines = [
            self._strand(strand, form, inking.pen)
            for form in inking.forms
            for strand in form.strands
        ]
        if lines:
            attributes, animations = merged([paint_as("stroke"), self.solid_pen()])
            markup = tag("g", attributes, animations + "".join(lines))
        return markup + "".join(self.path(head, paint_as("fill")) for head in inking.heads)

    def _strand(self, strand: Strand, form: Form, pen: Pen) -> str:
        trim = strand.trim
        # A dash of no length would be a dot, so a strand with no ink is hidden.
        presence = self.attribute("opacity", trim.presence(1) if trim else form.presence(1))
        if presence.attributes["opacity"] == "1":  # which is the default
            presence = AnimatedAttributes({}, presence.animations)
        style = [presence, AnimatedAttributes(_dashes(pen, strand.distance))]
        if trim and pen.dash:
            style.append(AnimatedAttributes(self._masked_by(self._reveal(strand, trim))))
        elif trim:
            style.append(self._long_dash(trim, lambda span: span))
        return self.path(strand.edge, merged(style))

    def _reveal(self, strand: Strand, trim: Trim) -> str:
        """Return a solid line over as much of a dashed strand as has ink."""
        pen = self.node.pen
        width = pen.width + _MASK_RIM_IN_TOLERANCES * self.node.inner_tolerance
        solid = AnimatedAttributes({"stroke": _WHITE} | _solid(pen, width))
        long_dash = self._long_dash(trim, lambda span: _within_dashes(span, pen, strand.distance))
        return self.path(strand.edge, merged([solid, long_dash]))

    def _long_dash(self, trim: Trim, adjusted: Callable[[Span], Span]) -> AnimatedAttributes:
        """Return a dash that covers a span. With a `pathLength`, its lengths act as shares."""
        length = max(round(trim.longest), 1)
        period = 3 * length

        def dash_and_gap(span: Span) -> Values:
            if span.is_whole and trim.is_closed:
                return 0, 0  # which is a solid line, with a corner where it begins
            first, last, _ = adjusted(span)
            dash = max(last - first, 0) * length
            return dash, period - dash

        def offset(span: Span) -> Values:
            return (period - adjusted(span).first * length,)

        tolerance = self.node.inner_tolerance * length / trim.longest
        dashes = trim.channel(trim.tracks, dash_and_gap, tolerance)
        parts = [AnimatedAttributes({"pathLength": length})]
        parts.append(self.attribute("stroke-dasharray", dashes))
        start = self.attribute(
            "stroke-dashoffset", trim.channel(trim.first_tracks, offset, tolerance)
        )
        if start != AnimatedAttributes({"stroke-dashoffset": str(period)}):
            parts.append(start)
        return merged(parts)

    def _masked_by(self, markup: str) -> Attributes:
        mask = tag("mask", {"maskUnits": "userSpaceOnUse"} | self._sheet(), markup)
        return {"mask": f"url(#{self.define(mask)})"}

    def _sheet(self) -> Attributes:
        """Return a rectangle that holds all that the node paints."""
        rim = _MASK_RIM_IN_TOLERANCES * self.node.inner_tolerance
        left, top, right, bottom = grown(self.node.painted_box, rim)
        corner: Attributes = {"x": number(left), "y": number(top)}  # a mask's are not 0 by default
        return corner | measures(width=right - left, height=bottom - top)


def _solid(pen: Pen, width: float) -> Attributes:
    attributes: Attributes = {"fill": "none", "stroke-width": number(width)}
    if pen.cap != "round":
        attributes["stroke-linecap"] = pen.cap
    if pen.join != "round":
        attributes["stroke-linejoin"] = pen.join
    if pen.join == "miter" and pen.miter_limit != _SVG_MITER_LIMIT:
        attributes["stroke-miterlimit"] = number(pen.miter_limit)
    return attributes


def _dashes(pen: Pen, cut_off: float) -> Attributes:
    """Return a pen's dashes, for a subpath with some length cut off its start."""
    if not pen.dash:
        return {}
    lengths = []
    for dash, gap in zip(pen.dash[::2], pen.dash[1::2], strict=True):
        # Chromium doesn't turn the square of a dash of no length along the line.
        lent = (
            min(_SQUARE_DOT_IN_WIDTHS * pen.width, gap) if pen.cap == "square" and not dash else 0
        )
        lengths += [dash + lent, gap - lent]
    attributes: Attributes = {"stroke-dasharray": numbers(tuple(lengths))}
    if offset := (pen.dash_offset + cut_off) % sum(pen.dash):
        attributes["stroke-dashoffset"] = number(offset)
    return attributes


def _within_dashes(span: Span, pen: Pen, cut_off: float) -> Span:
    """Return a span with its ends drawn in from any gap, where a cap would uncover a dash."""
    if pen.cap == "butt" or not span.length:
        return span
    offset = pen.dash_offset + cut_off
    _, to_next_dash = _place_in_gap(offset + span.first * span.length, pen.dash)
    from_last_dash, _ = _place_in_gap(offset + span.last * span.length, pen.dash)
    first = span.first + to_next_dash / span.length
    last = span.last - from_last_dash / span.length
    return Span(first, last, span.length)


def _place_in_gap(distance: float, pattern: tuple[float, ...]) -> tuple[float, float]:
    """Return how far a place is from the start of its gap and from the end; 0, 0 on a dash."""
    distance %= sum(pattern)
    for dash, gap in zip(pattern[::2], pattern[1::2], strict=True):
        distance -= dash
        if 0 < distance < gap:
            return distance, gap - distance
        distance -= gap
    return 0, 0
