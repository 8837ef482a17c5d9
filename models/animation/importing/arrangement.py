"""Lists parts as a file does: each with a name that is its own, measured from its group."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from funfair.models.animation.importing.areas import holds, middle_of
from funfair.models.animation.importing.limits import MAX_GROUP_DEPTH, check_amount, too_deep
from funfair.models.animation.importing.names import Names
from funfair.models.animation.importing.part import Part
from funfair.models.animation.importing.placements import shifted
from funfair.models.animation.importing.rounding import Rounding
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.vector.boxes import grown
from funfair.models.geometry import Point

# From this depth, a group that changes nothing gives up its members, to leave room for others.
_CROWDED_DEPTH = MAX_GROUP_DEPTH - 8


def arranged(whole: Part | None, size: tuple[int, int], rounding: Rounding) -> tuple[Shape, ...]:
    """Return a drawing's shapes in file order. Raises `ReadError` past a film's limits."""
    if whole is None:
        return ()
    arranger = _Arranger(Names(_labels_in(whole, set())), (0, 0, *size), rounding)
    whole = arranger.without_frame(whole)
    is_needless = whole.only_gathers and not whole.label
    arranger.add_all(whole.members if is_needless else [whole], None, (0, 0), depth=0)
    return tuple(arranger.shapes)


def _labels_in(part: Part, seen: set[Part]) -> Iterator[str]:
    if part not in seen:  # many parts may share a clip
        seen.add(part)
        yield part.label
        for other in [*part.members, part.clip] if part.clip else part.members:
            yield from _labels_in(other, seen)


class _Arranger:
    def __init__(self, names: Names, canvas: Bounds, rounding: Rounding) -> None:
        self._names = names
        self._canvas = canvas
        self._rounding = rounding
        self._clips: dict[tuple[Part, str | None], tuple[str, int, int]] = {}
        self._elements = 0
        self._deepest = 0
        self.shapes: list[Shape] = []

    def add_all(self, parts: list[Part], group: str | None, origin: Point, depth: int) -> None:
        """Add the members of a group, whose origin is at a place on the canvas."""
        for part in map(self.without_frame, parts):
            if part.only_gathers and depth >= _CROWDED_DEPTH:
                self.add_all(part.members, group, origin, depth)
            else:
                self._add(part, group, origin, depth, is_template=False)

    def without_frame(self, part: Part) -> Part:
        """Figma clips all that it exports to the canvas, though nothing may reach beyond it."""
        clip = part.clip
        if clip is None or clip.clip or clip.is_turned or not isinstance(clip.shape, Rect):
            return part
        edge = grown(clip.box, self._rounding.step)
        is_frame = not clip.shape.corner and holds(edge, self._canvas)
        return evolve(part, clip=None) if is_frame and holds(edge, part.uncut_box) else part

    def _add(
        self, part: Part, group: str | None, origin: Point, depth: int, is_template: bool
    ) -> str | None:
        """Add a part, after its clip and before its members, and return its name."""
        self._count(1, depth + 1 if part.members else depth, part)
        name = None
        if part.label or part.members or is_template:
            name = self._names.unique(part.label or ("clip" if is_template else "group"))
        keys: dict[str, Any] = {"name": name, "in_": group, "template": is_template}
        if part.clip is not None:
            keys["clip"] = self._clip_beside(part.clip, name, group, origin, depth + 1)
        inner_origin: Point = (0, 0)
        if part.members and not part.is_turned:
            inner_origin = self._rounding.coarser().point(middle_of(part.box))
            keys |= part.shape.placed_at(*inner_origin)
        self.shapes.append(shifted(evolve(part.shape, **keys), origin, self._rounding))
        self.add_all(part.members, name, inner_origin, depth + 1)
        return name

    def _clip_beside(
        self, clip: Part, clipped: str | None, group: str | None, origin: Point, depth: int
    ) -> str:
        """Return a clip's name. It is in the group of what it clips, and so stays as that moves."""
        if (clip, group) not in self._clips:
            elements_before = self._elements
            deepest_before = self._deepest
            self._deepest = depth
            label = clip.label or (f"{clipped} clip" if clipped else "")
            name = self._add(evolve(clip, label=label), group, origin, depth, is_template=True)
            assert name is not None
            self._clips[clip, group] = name, self._elements - elements_before, self._deepest - depth
            self._deepest = max(self._deepest, deepest_before)
        name, elements, own_depth = self._clips[clip, group]
        self._count(elements, depth + own_depth, clip)  # a film counts a clip at each use
        return name

    def _count(self, elements: int, depth: int, part: Part) -> None:
        self._elements += elements
        self._deepest = max(self._deepest, depth)
        check_amount(self._elements, 0, part.line)
        if depth > MAX_GROUP_DEPTH:
            raise too_deep(MAX_GROUP_DEPTH, part.line)
