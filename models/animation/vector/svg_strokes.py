"""Writes a pen as SVG's strokes. SVG can't trim a line, so one long dash stands for the ink."""

from collections.abc import Callable

from attrs import evolve, frozen

from funfair.models.animation.values.pens import Pen
from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.inking import Inking
from funfair.models.animation.vector.ruler import dashes_between
from funfair.models.animation.vector.strands import Form, InkSpan, Strand, Trim
from funfair.models.animation.vector.svg_attributes import AnimatedAttributes, Attributes, merged
from funfair.models.animation.vector.svg_edges import EdgeWriter, measures
from funfair.models.animation.vector.svg_keys import number, numbers, tag

_SVG_MITER_LIMIT = 4
# A mask is this much wider than its line, so that its own soft edge doesn't thin the line.
_MASK_RIM_IN_TOLERANCES = 10
_SQUARE_DOT_IN_WIDTHS = 0.005
# In pixels. A dash that only touches the ink, as round numbers often make it, stays covered.
_ROUNDING = 1e-6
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
        if trim and pen.dash:
            trim = _trim_of_dashes(trim, pen, strand.distance)
        # A dash of no length would be a dot, so a strand with no ink is hidden.
        presence = self.attribute("opacity", trim.presence(1) if trim else form.presence(1))
        if presence.attributes["opacity"] == "1":  # which is the default
            presence = AnimatedAttributes({}, presence.animations)
        style = [presence, AnimatedAttributes(_dashes(pen, strand.distance))]
        if trim and pen.dash:
            style.append(AnimatedAttributes(self._masked_by(self._reveal(strand, trim))))
        elif trim:
            style.append(self._long_dash(trim))
        return self.path(strand.edge, merged(style))

    def _reveal(self, strand: Strand, trim: Trim) -> str:
        """Return a solid line over as much of a dashed strand as has ink."""
        pen = self.node.pen
        width = pen.width + _MASK_RIM_IN_TOLERANCES * self.node.inner_tolerance
        solid = AnimatedAttributes({"stroke": _WHITE} | _solid(pen, width))
        return self.path(strand.edge, merged([solid, self._long_dash(trim)]))

    def _long_dash(self, trim: Trim) -> AnimatedAttributes:
        """Return a dash that covers a span. With a `pathLength`, its lengths act as shares."""
        length = max(round(trim.longest), 1)
        period = 3 * length

        def dash_and_gap(span: InkSpan) -> Values:
            if span.is_whole and trim.is_closed:
                return 0, 0  # which is a solid line, with a corner where it begins
            dash = max(span.last - span.first, 0) * length
            return dash, period - dash

        def offset(span: InkSpan) -> Values:
            return (period - span.first * length,)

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


def _trim_of_dashes(trim: Trim, pen: Pen, cut_off: float) -> Trim:
    """Return a trim whose ends keep out of the gaps, where a mask's cap would uncover a dash."""
    if pen.cap == "butt":
        return trim

    def span_at(*values: object) -> InkSpan:
        return _within_dashes(trim.span_at(*values), pen, cut_off)

    return evolve(trim, span_at=span_at, is_monotonic=False)


def _within_dashes(span: InkSpan, pen: Pen, cut_off: float) -> InkSpan:
    """Return the part of a span from its first dash to its last. It is empty if it has none."""
    if not (span.is_inked and span.length):
        return span
    begin = cut_off + span.first * span.length + _ROUNDING
    end = cut_off + span.last * span.length - _ROUNDING
    if span.first == 0:  # a dot on the first point has ink
        begin = cut_off
    period = sum(pen.dash)
    first_dashes = list(dashes_between(pen, begin, min(begin + period, end)))
    last_dashes = list(dashes_between(pen, max(end - period, begin), end))
    if not (first_dashes and last_dashes):
        return InkSpan(span.first, span.first, span.length)
    ink_begins, _ = first_dashes[0]
    _, ink_ends = last_dashes[-1]
    first = (ink_begins - cut_off) / span.length
    last = (ink_ends - cut_off + _ROUNDING) / span.length  # so that a lone dot has some length
    return InkSpan(first, min(last, 1), span.length)
