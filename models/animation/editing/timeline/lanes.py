"""Sorts an element's effects so that none hides another: into lanes, or into clusters."""

import heapq
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from funfair.models.animation.effects.effect import Effect


class Property(Enum):
    """What the effects of a lane change, in the order of the lanes."""

    POSITION = auto()
    SCALE = auto()
    ANGLE = auto()
    OPACITY = auto()
    COLOR = auto()
    VISIBILITY = auto()
    OUTLINE = auto()
    SHAPE = auto()


class Lane(NamedTuple):
    """Effects of one property that don't overlap, by their numbers and in time order."""

    changes: Property
    numbers: list[int]


_PROPERTY_BY_TRACK = {
    "x": Property.POSITION,
    "scale_x": Property.SCALE,
    "angle": Property.ANGLE,
    "opacity": Property.OPACITY,
    "color": Property.COLOR,
    "visible": Property.VISIBILITY,
    "drawn": Property.OUTLINE,
    "erased": Property.OUTLINE,
    "morphed": Property.SHAPE,
}


def property_of(effect: Effect) -> Property:
    """Return what an effect chiefly changes."""
    return _PROPERTY_BY_TRACK[next(iter(effect.targets()))]


def lanes_of(effects: Sequence[Effect]) -> list[Lane]:
    """Return a lane for each property, and more where its effects overlap."""
    lanes: dict[Property, list[Lane]] = {changed: [] for changed in Property}
    # For each property, a heap of the frame from which each lane is free, with the lane's place.
    heaps: dict[Property, list[tuple[float, int]]] = {changed: [] for changed in Property}
    for number in _in_time_order(effects):
        effect = effects[number]
        changed = property_of(effect)
        heap = heaps[changed]
        if heap and heap[0][0] <= effect.first_frame:
            _, place = heapq.heappop(heap)
        else:
            place = len(lanes[changed])
            lanes[changed].append(Lane(changed, []))
        lanes[changed][place].numbers.append(number)
        heapq.heappush(heap, (_free_from(effect), place))
    return [lane for changed in Property for lane in lanes[changed]]


def clusters_of(effects: Sequence[Effect]) -> list[list[int]]:
    """Return the effects' numbers in time order, with those that overlap in one list."""
    clusters: list[list[int]] = []
    free_from = 0.0
    for number in _in_time_order(effects):
        effect = effects[number]
        if not clusters or effect.first_frame >= free_from:
            clusters.append([])
            free_from = effect.first_frame
        clusters[-1].append(number)
        free_from = max(free_from, _free_from(effect))
    return clusters


def have_overlaps(effects: Sequence[Effect]) -> bool:
    """Return whether any two effects are in force at once."""
    return len(clusters_of(effects)) < len(effects)


def _in_time_order(effects: Sequence[Effect]) -> list[int]:
    return sorted(range(len(effects)), key=lambda number: effects[number].first_frame)


def _free_from(effect: Effect) -> float:
    """A motion may be followed in the frame in which it arrives. An instant takes up its frame."""
    return max(effect.finish, effect.first_frame + 1)
