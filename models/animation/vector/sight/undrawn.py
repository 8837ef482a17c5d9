"""Cuts off the end of an outline that a `Draw` never reaches."""

from attrs import evolve

from funfair.models.animation.effects.tracks import Change
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.vector.part import Part

# Of the whole length: the furthest that an easing which wavers goes is known only from samples.
_SPARE = 0.002


def cut_off_undrawn_end(part: Part) -> None:
    """Keep the curves that are begun in a part's windows, and measure its Draw along those."""
    if "drawn" not in part.element.tracks or part.fills():
        return
    track = part.track("drawn")
    share = part.range_of("drawn")[1] + _SPARE
    whole = sum(part.outline.lengths)
    if share >= 1 or whole == 0:
        return
    part.outline = _beginning(part.outline, share * whole)
    factor = whole / sum(part.outline.lengths)
    changes = [_multiplied(change, factor) for change in track.changes]
    part.tracks["drawn"] = evolve(track, changes=changes)


def _beginning(outline: Outline, length: float) -> Outline:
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
    assert value_at is not None  # a Draw is a sweep
    return evolve(
        change,
        origin=change.origin * factor,
        target=change.target * factor,
        final=change.final * factor,
        value_at=lambda share: value_at(share) * factor,
    )
