"""Cuts off the end of an outline that a `Draw` never reaches."""

from attrs import evolve

from funfair.models.animation.effects.tracks import Change
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.vector.node import VectorNode

# Of the whole length: the furthest that an easing which turns back goes is known only from samples.
_SPARE = 0.002


def cut_off_undrawn_end(node: VectorNode) -> None:
    """Keep the curves that are begun in a node's windows, and measure its Draw along those."""
    if not node.has_draw_effect or node.fills():
        return
    track = node.track("drawn")
    _, most_drawn = node.range_of("drawn")
    share = most_drawn + _SPARE
    whole = sum(node.outline.lengths)
    if share >= 1 or whole == 0:
        return
    node.outline = _beginning(node.outline, share * whole)
    factor = whole / sum(node.outline.lengths)
    changes = [_multiplied(change, factor) for change in track.changes]
    node.tracks["drawn"] = evolve(track, changes=changes)


def _beginning(outline: Outline, length: float) -> Outline:
    """Return the fewest whole curves, from an outline's start, that come to a length."""
    subpaths: list[Subpath] = []
    for subpath in outline.subpaths:
        for count, curve in enumerate(subpath.curves, 1):
            length -= Outline((Subpath((curve,)),)).lengths[0]
            if length <= 0:
                return Outline((*subpaths, Subpath(subpath.curves[:count])))
        subpaths.append(subpath)
    return outline


def _multiplied(change: Change, factor: float) -> Change:
    value_at = change.value_at
    return evolve(
        change,
        origin=change.origin * factor,
        target=change.target * factor,
        final=change.final * factor,
        value_at=None if value_at is None else lambda share: value_at(share) * factor,
    )
