"""When an element can be seen, as far as its effects and its groups' say. Its place is ignored."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.values.paints import is_clear

# An element is unseen while any of these is 0, or false.
_SWITCHES = ("visible", "opacity", "scale_x", "scale_y")
_PROPERTIES = (*_SWITCHES, "color", "border_color", "drawn", "erased")


class Stay(NamedTuple):
    """A time in which an element is seen. A fade, or the like, counts from its first frame.

    Attributes:
        appears: Its first frame; minus infinity if the element is there from the start.
        leaves: The first frame after it; infinity if the element never leaves.
    """

    appears: float
    leaves: float


class Presence:
    """Works out the stays of a film's elements. A template counts as seen, as its copies are."""

    def __init__(self, tree: ElementTree) -> None:
        self._tree = tree
        self._by_own_effects: dict[int, list[Stay]] = {}
        self._in_group: dict[int, list[Stay]] = {}

    def stays(self, index: int) -> list[Stay]:
        """Return when an element is seen in the film, in time order."""
        stays = self.stays_in_group(index)
        for group in self._tree.ancestors(index):
            stays = _overlaps(stays, self._stays_by_own_effects(group))
        for holder in (index, *self._tree.ancestors(index)):
            scene = self._tree.elements[holder].scene
            if scene is not None:
                frames = self._tree.scenes[scene].frames
                stays = _overlaps(stays, [Stay(frames.start, frames.stop)])
        return stays

    def stays_in_group(self, index: int) -> list[Stay]:
        """Return when an element would be seen if its scene and its groups always were."""
        if index not in self._in_group:
            stays = self._stays_by_own_effects(index)
            if isinstance(self._tree.elements[index].shape, Group):
                stays = _overlaps(stays, self._stays_of_contents(index))
            self._in_group[index] = stays
        return self._in_group[index]

    def _stays_of_contents(self, group: int) -> list[Stay]:
        element = self._tree.elements[group]
        stays = []
        for member in self._tree.drawn_members(group):
            stays += self.stays_in_group(member)
        if element.source is not None and isinstance(element.shape, Copy):
            delays = [element.shape.delay_of(0), element.shape.delay_of(element.shape.count - 1)]
            for stay in self.stays_in_group(element.source):
                stays.append(Stay(stay.appears + min(delays), stay.leaves + max(delays)))
        return _joined(stays)

    def _stays_by_own_effects(self, index: int) -> list[Stay]:
        if index not in self._by_own_effects:
            element = self._tree.elements[index]
            moments = _moments(element)
            stays = [
                Stay(moment, following)
                for moment, following in zip(moments, [*moments[1:], math.inf], strict=True)
                if _is_seen(element, int(max(moment, element.offset)))
            ]
            self._by_own_effects[index] = _joined(stays)
        return self._by_own_effects[index]


def is_during(stays: Iterable[Stay], frame: int) -> bool:
    """Return whether a frame is in one of some stays."""
    return any(stay.appears <= frame < stay.leaves for stay in stays)


def last_exit(stays: Iterable[Stay], frame: int) -> float | None:
    """Return when an element last left, by a frame; None if it has not been seen and left."""
    return max((stay.leaves for stay in stays if 1 < stay.leaves <= frame), default=None)


def earliest_start(tree: ElementTree, index: int, frame: int) -> int | None:
    """Return the earliest start for a new effect that is made in a frame.

    That is when the element last came into view, or went out of it. It is None until the element
    has been seen for a frame, and outside its scene. One that is never seen, such as a hidden
    clip, is free from its first frame.
    """
    first_frame = max(tree.elements[index].first_frame, 1)
    if not tree.is_in_time(index, frame) or frame <= first_frame:
        return None
    stays = [stay for stay in Presence(tree).stays(index) if stay.leaves > 1]
    if not stays:
        return first_frame
    if stays[0].appears >= frame:
        return None
    latest = max(stay for stay in stays if stay.appears <= frame)
    if latest.leaves < frame:
        return int(max(latest.leaves, first_frame))
    return int(max(latest.appears, first_frame))


def _moments(element: Element) -> list[float]:
    """Return the times from which an element may be seen, or no longer be."""
    moments = {-math.inf}
    for name in _PROPERTIES:
        if name in element.tracks:
            for change in element.tracks[name].changes:
                moments |= {change.start, change.finish}
    return sorted(moments - {math.inf})


def _is_seen(element: Element, frame: int) -> bool:
    """Return whether an element's own effects let it be seen, or are bringing it in or out."""

    def is_changing(name: str) -> bool:
        return name in element.tracks and element.tracks[name].is_changing(frame)

    def has_ink(name: str) -> bool:
        return is_changing(name) or not is_clear(element.value(name, frame))

    shape = element.shape
    if isinstance(shape, Direction):
        return True
    if not all(element.value(name, frame) or is_changing(name) for name in _SWITCHES):
        return False
    if shape.FILL is None and shape.STROKE is None:  # a group or a picture
        return True
    if shape.FILL is not None and has_ink(shape.FILL):
        return True
    if shape.STROKE is None or not shape.initial("border") or not has_ink(shape.STROKE):
        return False
    if is_changing("drawn") or is_changing("erased"):
        return True
    return bool(element.value("erased", frame) < element.value("drawn", frame))


def _joined(stays: Iterable[Stay]) -> list[Stay]:
    """Return some stays in time order, with those that touch made one."""
    joined: list[Stay] = []
    for stay in sorted(stays):
        if joined and stay.appears <= joined[-1].leaves:
            joined[-1] = Stay(joined[-1].appears, max(joined[-1].leaves, stay.leaves))
        else:
            joined.append(stay)
    return joined


def _overlaps(first: Sequence[Stay], second: Sequence[Stay]) -> list[Stay]:
    """Return the times that are in both of two lists of stays, which are in time order."""
    overlaps = []
    first_place = 0
    second_place = 0
    while first_place < len(first) and second_place < len(second):
        one = first[first_place]
        other = second[second_place]
        overlap = Stay(max(one.appears, other.appears), min(one.leaves, other.leaves))
        if overlap.appears < overlap.leaves:
            overlaps.append(overlap)
        if one.leaves < other.leaves:
            first_place += 1
        else:
            second_place += 1
    return overlaps
