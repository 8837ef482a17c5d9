"""Looks at every shape of a film, and takes out of its parts whatever is never seen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from attrs import evolve

from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.vector.boxes import union
from funfair.models.animation.vector.part import Part
from funfair.models.animation.vector.sight.bitmaps import blanked_but_for
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.pieces import Pieces, pieces_of
from funfair.models.animation.vector.sight.viewer import Viewer

_Link = tuple[Part, Part | None]
"""A part, and the copy that draws it as its source; None where it is drawn in its own place."""


class Survey:
    """What a viewer sees of some parts."""

    def __init__(self, viewer: Viewer, scale: float, stops_at_last: bool) -> None:
        """Take the scale of the export, and whether it stops as its last frame begins."""
        self._viewer = viewer
        self._scale = scale
        # A loop moves on through its last frame. No element may first come into sight only then,
        # but one that is in sight must not run out of letters or pixels.
        self._end = viewer.last_tick if stops_at_last else viewer.closing_tick
        self._links: set[_Link] = set()
        self._pieces: dict[Part, Pieces] = {}
        self._is_kept: dict[Part, bool] = {}

    def prune(self, roots: Sequence[Part]) -> list[Part]:
        """Return the roots that are seen, holding only the members, sources and edges that are."""
        for root in reversed(roots):
            for instance in Instance(root, None).shapes():
                self._look_at(instance)
        return self._seen_among(roots)

    def blank_unseen_pixels(self, parts: Iterable[Part]) -> None:
        """Blank what no use of a picture shows. The parts' zooms must be known by now."""
        users = defaultdict(list)
        for part in parts:
            if part.bitmap is not None:
                users[part.bitmap.address].append((part, part.bitmap))
        for address, uses in users.items():
            if all(self._pieces[part].unseen for part, _ in uses):
                shown = [(bitmap, box) for part, bitmap in uses for box in self._pieces[part].seen]
                blanked = blanked_but_for(address, shown)
                for part, bitmap in uses:
                    part.bitmap = evolve(bitmap, address=blanked)

    def _look_at(self, instance: Instance) -> None:
        if instance.part not in self._pieces:
            self._pieces[instance.part] = pieces_of(instance.part, self._scale)
        pieces = self._pieces[instance.part]
        links = set(map(_link_of, instance.chain))
        if pieces.unseen or not links <= self._links:
            tick = self._viewer.first_sight(instance, pieces.box, 0, self._viewer.last_tick)
            if tick is not None:
                self._links |= links
                pieces.look(self._viewer, instance, tick, self._end)
        if links <= self._links:
            self._viewer.covers.add(instance)

    def _seen_among(self, parts: Iterable[Part]) -> list[Part]:
        return [part for part in parts if (part, None) in self._links and self._keeps(part)]

    def _keeps(self, part: Part) -> bool:
        """Prune a part, once, and return whether anything is left of it."""
        if part in self._is_kept:
            return self._is_kept[part]
        if isinstance(part.element.shape, Group):
            part.members = self._seen_among(part.members)
            source = part.source
            if source and not ((source, part) in self._links and self._keeps(source)):
                part.source = None
            self._is_kept[part] = bool(part.members or part.source)
        else:
            pieces = self._pieces[part]
            if pieces.unseen:
                pieces.leave_out_unseen()
            if pieces.seen:
                part.seen_box = union(pieces.seen)
            self._is_kept[part] = bool(pieces.seen)
        return self._is_kept[part]


def _link_of(instance: Instance) -> _Link:
    if instance.holder is None or instance.step is None:
        return instance.part, None
    return instance.part, instance.holder.part
