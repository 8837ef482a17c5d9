"""Works out the canvas of an animation that gives no size."""

import math
from collections.abc import Iterator
from itertools import pairwise

from funfair.models.animation.effects.easing import EASINGS, STEADY_EASINGS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.effects.tracks import Change, Track
from funfair.models.animation.elements import PLACING, Element, ElementTree
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import clamp
from funfair.models.text.values import Point

DEFAULT_SIZE = (400, 300)
MAX_GROWN_SIDE = 4096

# A turn or a bounce can reach furthest between its ends, so it is looked at this often at most.
_MOST_SAMPLES = 360
# Groups are looked at in more and more frames, until this many of their parts have been placed.
_MOST_PLACEMENTS = 40_000
_ROUNDING = 1e-9


def canvas_size(tree: ElementTree, frames: int) -> tuple[int, int]:
    """Return the default canvas, grown right and down to hold every place that is taken."""
    canvas = _Canvas(tree)
    groups = {}
    for index in tree.drawn_members(None):
        element = tree.elements[index]
        if isinstance(element.shape, Group):
            groups[index] = _frames_of_group(tree, index, frames)
        else:
            for frame in _frames_of_shape(element, frames, (canvas.width, canvas.height)):
                canvas.hold(index, frame)
    budget = canvas.placements + _MOST_PLACEMENTS
    for turn in range(frames):
        if not groups or (turn > 1 and canvas.placements > budget):
            break
        for index, later in list(groups.items()):
            if frame := next(later, 0):
                canvas.hold(index, frame)
            else:
                del groups[index]
    return _side(canvas.width), _side(canvas.height)


class _Canvas:
    def __init__(self, tree: ElementTree) -> None:
        self.width, self.height = map(float, DEFAULT_SIZE)
        self.placements = 0
        self._tree = tree

    def hold(self, index: int, frame: int, outer: Affine | None = None) -> None:
        """Grow to hold an element, and all that is in it, in a frame."""
        self.placements += 1
        element = self._tree.elements[index]
        shape = element.shape
        x, y, angle, across, down = (element.value(name, frame) for name in PLACING)
        placed = Affine.placing((x, y), angle, (across, down), shape.turning_point())
        placed = placed.within(outer) if outer else placed
        if not isinstance(shape, Group):
            self.width = max(self.width, placed.e + shape.extent(placed.a, placed.c))
            self.height = max(self.height, placed.f + shape.extent(placed.b, placed.d))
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


def _moments(changes: list[Change], frames: int) -> set[int]:
    """Return the frames at which changes begin and end."""
    ends = (end for it in changes for end in (it.start - 1, it.start, it.end, it.finish))
    # Of a run that begins again, the frame before its end is the furthest.
    befores = (it.end - 1 for it in changes if it.finish > it.end)
    return {1} | {int(clamp(end, 1, frames)) for end in (*ends, *befores)}


def _frames_of_shape(element: Element, frames: int, size: Point) -> set[int]:
    tracks = _placing_tracks(element)
    changes = [change for track in tracks for change in track.changes]
    moments = _moments(changes, frames)
    wavers = any(
        track.name not in ("x", "y") or it.easing not in STEADY_EASINGS or it.finish > it.end
        for track in tracks
        for it in track.changes
    )
    if any(map(_strays, element.effects)) or (wavers and _may_outgrow(element, size)):
        for first, last in pairwise(sorted(moments)):
            if any(track.is_changing(first) for track in tracks):
                moments.update(range(first, last, (last - first) // _MOST_SAMPLES + 1))
    return moments


def _strays(effect: Effect) -> bool:
    """Return whether an effect may go beyond both its ends."""
    is_within = effect.pace in STEADY_EASINGS or effect.pace is EASINGS["bounce"]
    return not is_within or (isinstance(effect, Move) and effect.route is not None)


def _frames_of_group(tree: ElementTree, index: int, frames: int) -> Iterator[int]:
    """Yield the frames to look at, the likeliest first: its ends, its members', then between."""
    first, last = (int(clamp(end, 1, frames)) for end in tree.span(index))
    tracks = (it for each in tree.family(index) for it in _placing_tracks(tree.elements[each]))
    moments = _moments([change for track in tracks for change in track.changes], frames)
    likeliest = dict.fromkeys([1, last, *sorted(moments)])
    yield from likeliest
    step = 1 << max(last - first, 0).bit_length()
    while step > 1 and (last - first) // step < _MOST_SAMPLES:
        yield from (it for it in range(first + step // 2, last, step) if it not in likeliest)
        step //= 2


def _may_outgrow(element: Element, size: Point) -> bool:
    """Rule most shapes out cheaply, as if each were at its furthest and largest at once."""

    def values(name: str) -> list[float]:
        changes = element.tracks[name].changes if name in element.tracks else ()
        return [element.shape.initial(name), *(change.target for change in changes)]

    left, top, right, bottom = element.shape.box()
    x, y = element.shape.turning_point()
    furthest = math.hypot(max(x - left, right - x), max(y - top, bottom - y))
    largest = max(map(abs, values("scale_x") + values("scale_y")))
    radius: float = (furthest + (element.shape.initial("border") or 0)) * largest
    return max(values("x")) + x + radius > size[0] or max(values("y")) + y + radius > size[1]
