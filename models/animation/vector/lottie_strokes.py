"""Writes a pen as Lottie's strokes, and a `Draw` or an `Erase` as its trims `tm`.

Players differ on a trim over several subpaths, and on a dash pattern of more than two lengths. So
each subpath has a trim of its own, and each dash of a pattern has a stroke of its own.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from attrs import frozen

from funfair.models.animation.vector.inking import Form, Span, Strand, Trim
from funfair.models.animation.vector.lottie_edges import path_items
from funfair.models.animation.vector.lottie_groups import PERCENT, group
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode

# Lottie's numbers for its options.
_CAPS = {"butt": 1, "round": 2, "square": 3}
_JOINS = {"miter": 1, "round": 2, "bevel": 3}
_TRIM_EACH_PATH = 1


class Dash(NamedTuple):
    """One dash of a pattern, and the `distance` into the pattern at which it begins."""

    length: float
    distance: float


@frozen
class StrokeWriter:
    """Writes the lines of one node.

    Attributes:
        paints: The stroke items that hold its paints, but not yet its pen.
    """

    node: VectorNode
    keys: KeyWriter
    paints: Sequence[Json]

    def form(self, form: Form) -> Json:
        """Return a group that strokes a form. Its strands share their strokes where they can."""
        items = []
        alike: list[Json] = []
        for strand in form.strands:
            paths = path_items(strand.edge, self.keys, self.node.decimals)
            if strand.trim:
                paths.append(self._trim(strand.trim))
            if has_own_dashes(self.node, strand):
                items.append(group(paths + self.strokes(strand)))
            elif len(form.strands) > 1:
                alike.append(group(paths))
            else:
                alike += paths
        if alike:
            items.append(group(alike + self.strokes()))
        return group(items, opacity=self.keys.property(form.presence(PERCENT)))

    def strokes(self, strand: Strand | None = None) -> list[Json]:
        """Return the stroke items for whole subpaths, or for a strand with dashes of its own."""
        if not self.paints:
            return []
        pen = self.node.shape.pen
        style = {
            "w": still(pen.width),
            "lc": _CAPS[pen.cap],
            "lj": _JOINS[pen.join],
            "ml": pen.miter_limit,
        }
        if not pen.dash:
            return [paint | style for paint in self.paints]
        patterns = [self._pattern(dash, strand) for dash in dashes_of(self.node)]
        return [paint | style | {"d": pattern} for paint in self.paints for pattern in patterns]

    def _pattern(self, dash: Dash, strand: Strand | None) -> list[Json]:
        pen = self.node.shape.pen
        period = sum(pen.dash)
        cut_off = strand.distance if strand else 0
        offset = (pen.dash_offset + cut_off - dash.distance) % period
        keyed_offset = still(tidy(offset))
        # A player dashes what is left after the trim, so the offset goes along with its start.
        if strand and (trim := strand.trim):
            channel = trim.channel(
                trim.first_tracks,
                lambda span: (offset + span.first * span.length,),
                self.node.inner_tolerance,
            )
            keyed_offset = self.keys.property(channel)
        return [  # lottie-web fails unless each has a name of its own
            {"n": "d", "nm": "dash", "v": still(tidy(dash.length))},
            {"n": "g", "nm": "gap", "v": still(tidy(period - dash.length))},
            {"n": "o", "nm": "offset", "v": keyed_offset},
        ]

    def _trim(self, trim: Trim) -> Json:
        def first(span: Span) -> tuple[float]:
            return (span.first * PERCENT,)

        def last(span: Span) -> tuple[float]:
            return (span.last * PERCENT,)

        tolerance = PERCENT * self.node.inner_tolerance / trim.longest
        return {
            "ty": "tm",
            "s": self.keys.property(trim.channel(trim.first_tracks, first, tolerance)),
            "e": self.keys.property(trim.channel(trim.last_tracks, last, tolerance)),
            "o": still(0),
            "m": _TRIM_EACH_PATH,
        }


def dashes_of(node: VectorNode) -> list[Dash]:
    """Return the dashes of a node's pattern that show. One of no length is a dot, if it has caps."""
    pen = node.shape.pen
    distances = list(accumulate(pen.dash, initial=0.0))
    dashes = []
    for length, distance in zip(pen.dash[::2], distances[:-1:2], strict=True):
        if length or pen.cap != "butt":
            shortest = min(node.dot_length, distances[-1] / 2)
            dashes.append(Dash(length or shortest, distance))
    return dashes


def has_own_dashes(node: VectorNode, strand: Strand) -> bool:
    """Return whether a strand's dashes may begin elsewhere in the pattern than a whole subpath's."""
    pen = node.shape.pen
    start_may_move = pen.has_start_arrow or node.range_of("erased") != (0, 0)
    return bool(pen.dash) and (strand.distance != 0 or (strand.trim is not None and start_may_move))
