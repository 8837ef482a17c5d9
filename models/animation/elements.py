"""An element through time, and how the elements of a film hold one another."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Draw, Erase
from funfair.models.animation.effects.tracks import Track, linear
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.outlines import Outline

Span = tuple[float, float]
"""The frames of an element's first change and of its last."""
STILL: Span = (math.inf, -math.inf)
"""The span of an element that never changes."""
PLACING = ("x", "y", "angle", "scale_x", "scale_y")
"""The properties that say where an element is, and how it is turned and scaled."""


@frozen
class Element:
    """A shape and its effects, in file order.

    Attributes:
        parent: The index of the group that the element is in.
        source: The index of the element that a `Copy` draws again.
        clip: The index of the element inside which this one shows.
        lines: The line on which each attribute of the shape was given.
        scene: The index of the `Scene` that the element is written in.
        offset: How many frames later than written its times come, for its scene and its groups.
        guest_frames: Its scene's frames, if its group lasts the whole film and it doesn't.
        is_filmed: Whether a camera may move it.
        tracks: Each property that an effect changes, through time.
    """

    shape: Shape
    effects: tuple[Effect, ...] = ()
    parent: int | None = None
    source: int | None = None
    clip: int | None = None
    lines: Mapping[str, int] = field(factory=dict, eq=False, repr=False)
    scene: int | None = None
    offset: int = 0
    guest_frames: range | None = None
    is_filmed: bool = False
    tracks: Mapping[str, Track] = field(init=False, eq=False, repr=False)

    @tracks.default
    def _build_tracks(self) -> dict[str, Track]:
        tracks: dict[str, Track] = {}
        last_draw: Draw | None = None
        for effect in sorted(self.effects, key=_time_order):
            start = effect.first_frame
            end = effect.last_frame
            if isinstance(effect, Draw):
                if last_draw is not None and last_draw.to is None and effect.to is None:
                    _start_drawing_afresh(tracks, start)
                last_draw = effect
            for name, target in effect.targets().items():
                if target is None:
                    continue
                if name not in tracks:
                    initial = self._value_before_effects(name, target)
                    if initial is None:
                        continue  # the shape has no such property
                    tracks[name] = Track(name, initial)
                tracks[name].add(start, end, target, effect.pace, effect.runs, effect.alternates)
        return tracks

    def _value_before_effects(self, name: str, first_target: Any) -> Any:
        """An element starts hidden if a `Show` comes first, and undrawn if it has a `Draw`."""
        if name == "visible":
            return not first_target
        initial = self.shape.initial(name)
        if name == "drawn" and initial is not None:
            return 0
        return initial

    @property
    def morph_targets(self) -> list[Outline]:
        """The outlines that the element's morphs go to."""
        changes = self.tracks["morphed"].changes if "morphed" in self.tracks else ()
        return list(dict.fromkeys(change.target for change in changes))

    def extent(self, across: float, down: float) -> float:
        """Return the shape's `extent`, with room for each outline that it morphs to."""
        shape = self.shape
        extent = shape.extent(across, down)
        if "morphed" in self.tracks and isinstance(shape, OutlinedShape):
            for outline in self.morph_targets:
                extent = max(extent, shape.extent_of(outline.extremes, across, down))
        return extent

    @property
    def places_itself(self) -> bool:
        """Whether only the element's own effects place it: no group, camera or copy can."""
        return self.parent is None and self.shape.name is None and not self.is_filmed

    @property
    def first_frame(self) -> int:
        """The film's frame for the element's own frame 1. None of its effects can start sooner."""
        return self.offset + 1

    def value(self, name: str, frame: int) -> Any:
        """Return one property, such as `x` or `visible`, in a frame."""
        if name in self.tracks:
            return self.tracks[name].at(frame)
        if name == "visible":
            return True
        return self.shape.initial(name)

    def shape_at(self, frame: int) -> Shape:
        """Return the shape as the effects have left it in a frame."""
        if not self.tracks:
            return self.shape
        values = {name: track.at(frame) for name, track in self.tracks.items() if name != "visible"}
        x, y = self.shape.anchor
        across, down = self.shape.factors
        values.update(self.shape.placed_at(values.pop("x", x), values.pop("y", y)))
        across = values.pop("scale_x", across)
        down = values.pop("scale_y", down)
        values.update(self.shape.scaled_to(across, down))
        return evolve(self.shape, **values)


class ElementTree:
    """The elements by their groups. A copy is never expanded, so it costs nothing until drawn.

    Attributes:
        roots: The indexes of the elements in no group, in file order.
        scenes: Each `Scene` by its index, in file order.
        sounds: Each `Sound` by its index, in file order.
        cameras: The index of each scene's own `Camera`, and under None of the film's.
    """

    def __init__(self, elements: Sequence[Element]) -> None:
        self.elements = elements
        self._members: dict[int | None, list[int]] = {}
        self._drawn: dict[int | None, list[int]] = {}
        self._drawn_roots: dict[int | None, list[int]] = {}
        self.scenes: dict[int, Scene] = {}
        self.sounds: dict[int, Sound] = {}
        self.cameras: dict[int | None, int] = {}
        for index, element in enumerate(elements):
            shape = element.shape
            self._members.setdefault(element.parent, []).append(index)
            if shape.is_drawn:
                self._drawn.setdefault(element.parent, []).append(index)
                if element.parent is None:
                    self._drawn_roots.setdefault(element.scene, []).append(index)
            elif isinstance(shape, Scene):
                self.scenes[index] = shape
            elif isinstance(shape, Sound):
                self.sounds[index] = shape
            elif isinstance(shape, Camera):
                self.cameras.setdefault(element.scene, index)
        self.roots = self.members(None)
        self._has_clips = any(element.clip is not None for element in elements)
        self._spans: dict[tuple[int, bool], Span] = {}

    def members(self, group: int | None) -> Sequence[int]:
        """Return the indexes of a group's members, templates included. None gives the roots."""
        return self._members.get(group, ())

    def drawn_members(self, group: int | None) -> Sequence[int]:
        """Return the `members` that are drawn: no template, scene, camera or sound."""
        return self._drawn.get(group, ())

    def drawn_roots(self, scene: int | None) -> Sequence[int]:
        """Return the drawn roots of a scene, or with None those that last the whole film."""
        return self._drawn_roots.get(scene, ())

    def camera_of(self, scene: int | None) -> int | None:
        """Return the index of the camera that films a scene: its own, or else the film's."""
        return self.cameras.get(scene, self.cameras.get(None))

    def next_scene(self, scene: int | None) -> int | None:
        """Return the scene that is written after another, or with None the first, if any."""
        start = 0 if scene is None else scene + 1
        later = range(start, len(self.elements))
        return next((index for index in later if index in self.scenes), None)

    def is_in_time(self, index: int, frame: int) -> bool:
        """Return whether an element's scene is on in a frame, or the element is in none."""
        scene = self.elements[index].scene
        return scene is None or frame in self.scenes[scene].frames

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

    def holds(self, group: int, index: int) -> bool:
        """Return whether an element is this group, or is written in it."""
        return index == group or group in self.ancestors(index)

    def is_fixed(self, index: int) -> bool:
        """Return whether an element, or a group round it, is kept from moving with the camera."""
        return any(self.elements[holder].shape.fixed for holder in (index, *self.ancestors(index)))

    def is_drawn(self, index: int, frame: int) -> bool:
        """Return whether an element and each group round it is drawn, shown, and in its scene."""
        for enclosing in (index, *self.ancestors(index)):
            element = self.elements[enclosing]
            if not (element.shape.is_drawn and element.value("visible", frame)):
                return False
            if not self.is_in_time(enclosing, frame):
                return False
        return True

    def span(self, index: int, endless: bool = True) -> Span:
        """Return when anything in an element changes, or anything that clips it.

        Unless `endless`, an effect that repeats forever counts as one run.
        """
        if (index, endless) not in self._spans:
            self._spans[index, endless] = self._measure_span(index, endless)
        return self._spans[index, endless]

    def _measure_span(self, index: int, endless: bool) -> Span:
        element = self.elements[index]
        spans = [STILL]
        spans += [self.span(member, endless) for member in self.drawn_members(index)]
        spans += [_span_of(effect, endless) for effect in element.effects]
        if element.guest_frames is not None:
            spans.append((element.guest_frames.start, element.guest_frames.stop))
        if element.source is not None and isinstance(element.shape, Copy):
            copy = element.shape
            first, last = self.span(element.source, endless)
            delays = [copy.delay_of(0), copy.delay_of(copy.count - 1)]
            if self._has_clips:
                delays.append(0)  # a clip that was not copied keeps its own time
            spans.append((first + min(delays), last + max(delays)))
        if element.clip is not None:
            spans.append(self.span(element.clip, endless))
            for group in self.ancestors(element.clip):
                spans += [_span_of(effect, endless) for effect in self.elements[group].effects]
        firsts, lasts = zip(*spans, strict=True)
        return min(firsts), max(lasts)


def _time_order(effect: Effect) -> tuple[int, bool]:
    """Ties keep their file order, but an `Erase` comes last: a `Draw` may clear the way for it."""
    return effect.first_frame, isinstance(effect, Erase)


def _start_drawing_afresh(tracks: Mapping[str, Track], frame: int) -> None:
    """Take a line back to its first point, as a second `Draw` of all of it does."""
    for name in ("drawn", "erased"):
        if name in tracks:
            tracks[name].add(frame, frame, 0, linear)


def _span_of(effect: Effect, endless: bool) -> Span:
    finish = effect.finish
    if finish == math.inf and not endless:
        return effect.first_frame, effect.last_frame
    return effect.first_frame, finish
