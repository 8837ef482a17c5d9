"""Works out the canvas of an animation that gives no size."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from funfair.models.animation.effects.easing import EASINGS, STEADY_EASINGS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import PLACING, Element, ElementTree
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point, clamp

DEFAULT_SIZE = (400, 300)
MAX_GROWN_SIDE = 4096

# A turn or a bounce can reach furthest between its ends, so it is looked at this often at most.
_MOST_SAMPLES = 360
# Groups are looked at in more and more frames, until this many of their members have been placed.
_MOST_PLACEMENTS = 40_000
_ROUNDING = 1e-9


def canvas_size(tree: ElementTree, frames: int) -> tuple[int, int]:
    """Return the default canvas, grown right and down to hold every place that is taken."""
    canvas = _Canvas(tree)
    frames_by_group: dict[int, Iterator[int]] = {}
    for index in tree.drawn_members(None):
        element = tree.elements[index]
        if isinstance(element.shape, Group):
            frames_by_group[index] = _frames_of_group(tree, index, frames)
        else:
            for frame in _frames_of_shape(element, frames, (canvas.width, canvas.height)):
                canvas.hold(index, frame)
    # The groups take turns, a frame each. Every group gets two, whatever the budget.
    budget = canvas.placements + _MOST_PLACEMENTS
    for turn in range(frames):
        if not frames_by_group or (turn > 1 and canvas.placements > budget):
            break
        for index, frames_left in list(frames_by_group.items()):
            next_frame = next(frames_left, None)
            if next_frame is None:
                del frames_by_group[index]
            else:
                canvas.hold(index, next_frame)
    return _side(canvas.width), _side(canvas.height)


class _Canvas:
    def __init__(self, tree: ElementTree) -> None:
        width, height = DEFAULT_SIZE
        self.width: float = width
        self.height: float = height
        self.placements = 0
        self._tree = tree

    def hold(self, index: int, frame: int, outer: Affine | None = None) -> None:
        """Grow to hold an element, and all that is in it, in a frame."""
        self.placements += 1
        element = self._tree.elements[index]
        shape = element.shape
        place = element.value("x", frame), element.value("y", frame)
        scale = element.value("scale_x", frame), element.value("scale_y", frame)
        placed = Affine.placing(place, element.value("angle", frame), scale, shape.turning_point())
        if outer is not None:
            placed = placed.within(outer)
        if not isinstance(shape, Group):
            self.width = max(self.width, placed.e + element.extent(placed.a, placed.c))
            self.height = max(self.height, placed.f + element.extent(placed.b, placed.d))
            return
        if isinstance(shape, Copy) and element.source is not None:
            for step, delay in shape.instances():
                self.hold(element.source, frame - delay, step.within(placed))
        for member in self._tree.drawn_members(index):
            self.hold(member, frame, placed)


def _side(reach: float) -> int:
    return math.ceil(min(reach, MAX_GROWN_SIDE) - _ROUNDING)


def _placing_tracks(element: Element) -> list[Track]:
    return [track for name, track in element.tracks.items() if name in PLACING]


def _key_frames(tracks: Iterable[Track], frames: int) -> set[int]:
    """Return the first frame, and those at which the changes of some tracks begin and end."""
    times: list[float] = [1]
    for track in tracks:
        for change in track.changes:
            times += [change.start - 1, change.start, change.end, change.finish]
            if change.repeats:  # of a run that begins again, the frame before its end is furthest
                times.append(change.end - 1)
    return {int(clamp(time, 1, frames)) for time in times}


def _frames_of_shape(element: Element, frames: int, size: Point) -> set[int]:
    """Return the frames in which a shape may reach furthest."""
    tracks = _placing_tracks(element)
    chosen = _key_frames(tracks, frames)
    may_overshoot = any(_may_overshoot(effect) for effect in element.effects)
    if may_overshoot or (not _only_glides(tracks) and _may_outgrow(element, size)):
        for first, last in pairwise(sorted(chosen)):
            if any(track.is_changing(first) for track in tracks):
                step = (last - first) // _MOST_SAMPLES + 1
                chosen.update(range(first, last, step))
    return chosen


def _only_glides(tracks: Iterable[Track]) -> bool:
    """Return whether some tracks only move a shape straight from place to place, once each."""
    for track in tracks:
        for change in track.changes:
            if track.name not in ("x", "y") or change.repeats:
                return False
            if change.easing not in STEADY_EASINGS:
                return False
    return True


def _may_overshoot(effect: Effect) -> bool:
    """Return whether an effect may go beyond both its ends."""
    if isinstance(effect, Move) and effect.route is not None:
        return True
    return effect.pace not in STEADY_EASINGS and effect.pace is not EASINGS["bounce"]


def _frames_of_group(tree: ElementTree, index: int, frames: int) -> Iterator[int]:
    """Yield the frames to look at, the likeliest first: its ends, its members', then between."""
    first_change, last_change = tree.span(index)
    first = int(clamp(first_change, 1, frames))
    last = int(clamp(last_change, 1, frames))
    tracks = []
    for member in tree.family(index):
        tracks += _placing_tracks(tree.elements[member])
    likeliest = dict.fromkeys([1, last, *sorted(_key_frames(tracks, frames))])
    yield from likeliest
    # Each round looks half-way between the frames of the rounds before.
    step = 2 ** max(last - first, 0).bit_length()
    while step > 1 and (last - first) // step < _MOST_SAMPLES:
        for frame in range(first + step // 2, last, step):
            if frame not in likeliest:
                yield frame
        step //= 2


def _may_outgrow(element: Element, size: Point) -> bool:
    """Rule most shapes out cheaply, as if each were at its furthest and largest at once."""

    def values(name: str) -> list[float]:
        changes = element.tracks[name].changes if name in element.tracks else ()
        return [element.shape.initial(name), *(change.target for change in changes)]

    if "morphed" in element.tracks:
        return True
    left, top, right, bottom = element.shape.box()
    x, y = element.shape.turning_point()
    to_furthest_corner = math.hypot(max(x - left, right - x), max(y - top, bottom - y))
    largest_scale = max(abs(factor) for factor in values("scale_x") + values("scale_y"))
    rim = 2 * element.shape.pen.reach if isinstance(element.shape, OutlinedShape) else 0
    radius = (to_furthest_corner + rim) * largest_scale
    width, height = size
    return max(values("x")) + x + radius > width or max(values("y")) + y + radius > height
