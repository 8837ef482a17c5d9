"""An element through time, and how the elements of a film hold one another."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import scale_of

Span = tuple[float, float]
"""The frames of a first change and a last. `STILL` has none."""
STILL: Span = (math.inf, -math.inf)
PLACING = ("x", "y", "angle", "scale_x", "scale_y")
"""The properties that say where an element is, and how it is turned and scaled."""


@frozen
class Element:
    """A shape and its effects, in file order.

    Attributes:
        parent: The index of the group that it is in.
        source: The index of the element that it is a copy of.
        lines: The line on which each attribute of its shape was given.
    """

    shape: Shape
    effects: tuple[Effect, ...] = ()
    parent: int | None = None
    source: int | None = None
    lines: Mapping[str, int] = field(factory=dict, eq=False, repr=False)
    tracks: Mapping[str, Track] = field(init=False, eq=False, repr=False)

    @tracks.default
    def _lay_tracks(self) -> dict[str, Track]:
        tracks: dict[str, Track] = {}
        for effect in sorted(self.effects, key=lambda effect: effect.first_frame):
            timing = effect.first_frame, effect.last_frame
            for name, target in effect.targets().items():
                if target is not None and name not in tracks:
                    initial = self._before(name, target)
                    if initial is not None:
                        tracks[name] = Track(name, initial)
                if target is not None and name in tracks:
                    tracks[name].add(*timing, target, effect.pace, effect.runs, effect.alternates)
        return tracks

    def _before(self, name: str, first_target: Any) -> Any:
        """What is first shown was hidden, and what is first drawn wasn't there."""
        if name == "visible":
            return not first_target
        initial = self.shape.initial(name)
        return 0 if name == "drawn" and initial is not None else initial

    @property
    def is_alone(self) -> bool:
        """Whether only its own effects place it: it is in no group, and has no name to copy."""
        return self.parent is None and self.shape.name is None

    def value(self, name: str, frame: int) -> Any:
        """Return one property, such as `x` or `visible`, in a frame."""
        if name in self.tracks:
            return self.tracks[name].at(frame)
        return True if name == "visible" else self.shape.initial(name)

    def shape_at(self, frame: int) -> Shape:
        """Return the shape as the effects have left it in a frame."""
        values = {name: track.at(frame) for name, track in self.tracks.items() if name != "visible"}
        x, y = self.shape.anchor
        across, down = self.shape.factors
        values.update(self.shape.placed_at(values.pop("x", x), values.pop("y", y)))
        values["scale"] = scale_of(values.pop("scale_x", across), values.pop("scale_y", down))
        return evolve(self.shape, **values)


class ElementTree:
    """The elements by their groups. A copy is never expanded, so it costs nothing until drawn.

    Attributes:
        roots: The indexes of those in no group, in file order.
    """

    def __init__(self, elements: Sequence[Element]) -> None:
        self.elements = elements
        self._members: dict[int | None, list[int]] = {}
        self._drawn: dict[int | None, list[int]] = {}
        for index, element in enumerate(elements):
            self._members.setdefault(element.parent, []).append(index)
            if not element.shape.template:
                self._drawn.setdefault(element.parent, []).append(index)
        self.roots = self.members(None)
        self._spans: dict[tuple[int, bool], Span] = {}

    def members(self, group: int | None) -> Sequence[int]:
        """Return what is written in a group, or with None in no group, templates included."""
        return self._members.get(group, ())

    def drawn_members(self, group: int | None) -> Sequence[int]:
        """Return the same without the templates."""
        return self._drawn.get(group, ())

    def ancestors(self, index: int) -> Iterator[int]:
        """Yield the groups round an element, from the inside out."""
        parent = self.elements[index].parent
        while parent is not None:
            yield parent
            parent = self.elements[parent].parent

    def family(self, index: int) -> Iterator[int]:
        """Yield an element and all that is written in it, each group before its members."""
        yield index
        for member in self.members(index):
            yield from self.family(member)

    def is_drawn(self, index: int, frame: int) -> bool:
        """Return whether an element and each group round it is shown, and none is a template."""
        line = (self.elements[it] for it in (index, *self.ancestors(index)))
        return all(it.value("visible", frame) and not it.shape.template for it in line)

    def span(self, index: int, endless: bool = True) -> Span:
        """Return when anything in an element changes. Unless `endless`, forever is one run."""
        if (index, endless) not in self._spans:
            element = self.elements[index]
            spans = [self.span(member, endless) for member in self.drawn_members(index)]
            spans += [_span_of(effect, endless) for effect in element.effects]
            if element.source is not None and isinstance(copy := element.shape, Copy):
                first, last = self.span(element.source, endless)
                delays = copy.delay_of(0), copy.delay_of(copy.count - 1)
                spans.append((first + min(delays), last + max(delays)))
            firsts, lasts = zip(STILL, *spans, strict=True)
            self._spans[index, endless] = min(firsts), max(lasts)
        return self._spans[index, endless]


def _span_of(effect: Effect, endless: bool) -> Span:
    finish = effect.finish
    return effect.first_frame, finish if endless or finish < math.inf else effect.last_frame
