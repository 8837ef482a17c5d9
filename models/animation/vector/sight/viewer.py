"""Finds when a box of an instance is seen, in some frames of a film as a player shows them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import box_round, corners, grown, overlap
from funfair.models.animation.vector.channel import Report
from funfair.models.animation.vector.cycles import Cycle, joint_cycle
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.clip_sides import ClipSides
from funfair.models.animation.vector.sight.covers import Cover, CoverSearch
from funfair.models.animation.vector.sight.instance import Instance, all_still_until
from funfair.models.animation.vector.sight.occluders import Occluders
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import clamp

# A player moves smoothly between frames, so each frame is looked at in several ticks.
_TICKS_A_SECOND = 60
_MOST_TICKS_A_FRAME = 60
_FEWEST_TICKS_TO_RULE_OUT = 4
_ROUNDING = 1e-6


class _Hidden(NamedTuple):
    """Why a box is not seen at some time.

    Attributes:
        shapes: The occluders over the box and the shapes of its clips, as far as they matter.
        depends_on: The instances of which one must change before the box can be seen.
    """

    shapes: set[Instance]
    depends_on: set[Instance]


class Viewer:
    """Sees what is painted, on the canvas, inside its clips and under no occluder.

    Tick 0 begins the first frame.

    Attributes:
        occluders: The shapes above whatever is looked for next.
        last_tick: The tick in which the last frame begins.
        closing_tick: The tick in which the last frame ends.
        looks: How many times a box has been looked for, which measures the work done.
    """

    def __init__(self, animation: Animation, first: int, last: int, report: Report) -> None:
        wanted = math.ceil(_TICKS_A_SECOND / animation.fps)
        self._ticks_a_frame = int(clamp(wanted, 1, _MOST_TICKS_A_FRAME))
        self.looks = 0
        self._first = first
        self._report = report
        self._canvas: Bounds = (0, 0, *animation.size)
        cuts = [shot.frames.start for shot in animation.shots]
        self.occluders = Occluders(self._canvas, first, last + 1, cuts)
        self._clips = ClipSides(first, last + 1)
        self.last_tick = (last - first) * self._ticks_a_frame
        self.closing_tick = self.last_tick + self._ticks_a_frame - 1

    def time_of(self, tick: int) -> float:
        """Return a tick's time, in frames."""
        return self._first + tick / self._ticks_a_frame

    def first_sight(self, instance: Instance, box: Bounds, start: int, end: int) -> int | None:
        """Return the first tick, from one to another, in which any of a box is seen.

        The ticks are halved again and again. A run of them is passed over if nothing changes in it,
        if the box is sure to be out of sight throughout, or if it only repeats an earlier one.
        """
        run_ends = [end]  # a stack, with the end of the shortest run on top
        tick = start
        cycle = instance.cycle()
        while run_ends and tick <= end:
            run_end = min(run_ends.pop(), end)
            if tick > run_end:
                continue
            self._report()
            self.looks += 1
            time = self.time_of(tick)
            hidden = self._why_hidden(instance, box, time)
            if hidden is None:
                return tick
            cycle = _cycle_with(cycle, hidden.shapes)
            if time >= max(cycle.start, self.time_of(start)) + cycle.period:
                return None  # it has been hidden for a whole period of all that hides it
            next_change = all_still_until(hidden.depends_on, time)
            tick = max(self._tick_at(next_change), tick + 1)
            if run_end - tick >= _FEWEST_TICKS_TO_RULE_OUT:
                shapes = self._what_hides_throughout(instance, box, tick, run_end)
                if shapes is not None:
                    cycle = _cycle_with(cycle, shapes)
                    tick = run_end + 1
            run_ends += [run_end, (tick + run_end) // 2]
        return None

    def is_soon_whole(self, instance: Instance, box: Bounds, start: int, end: int) -> bool:
        """Return whether all of a box is seen at once, in one of a few ticks from a first sight."""
        ticks = [start, end]
        if instance.clips:  # which are costly to look through
            ticks.append((start + end) // 2)
            self.looks += len(ticks)
        else:
            wait = 1
            while start + wait <= end:  # after 1, 3, 7, 15… ticks
                ticks.append(start + wait)
                wait = 2 * wait + 1
        distinct = dict.fromkeys(ticks)
        return any(self._is_whole(instance, box, self.time_of(tick)) for tick in distinct)

    def _tick_at(self, time: float) -> int:
        """Return the first tick that is not before a time."""
        ticks = (time - self._first) * self._ticks_a_frame
        return math.ceil(min(ticks, self.closing_tick + 1) - _ROUNDING)

    def _is_whole(self, instance: Instance, box: Bounds, time: float) -> bool:
        polygon = polygons.placed(corners(box), instance.placement(time))
        if polygons.is_empty(polygon) or not instance.is_painted(time):
            return False
        if not self._is_on_canvas(polygon):
            return False
        for occluder, place in self.occluders.over(instance, box_round(polygon), time):
            covered = polygons.intersection(polygon, place)
            if polygons.is_empty(covered):
                continue
            if self._clips.point_shown(occluder.instance, covered, time, set()) is not None:
                return False
        return self._clips.show_whole(instance, polygon, time, set())

    def _is_on_canvas(self, polygon: ConvexPolygon) -> bool:
        left, top, right, bottom = grown(self._canvas, _ROUNDING)
        return all(left <= x <= right and top <= y <= bottom for x, y in polygon)

    def _why_hidden(self, instance: Instance, box: Bounds, time: float) -> _Hidden | None:
        """Return why a box is not seen at a time, or None if it is seen."""
        chain = set(instance.chain)
        if not instance.is_painted(time):
            return _Hidden(set(), chain)
        polygon = polygons.placed(corners(box), instance.placement(time))
        if instance.clips and not polygons.is_empty(polygon):
            near: set[Instance] = set()
            if self._clips.point_shown(instance, polygon, time, near) is None:
                carriers = instance.clips[0].chain  # which take the clips along with the box
                return _Hidden(near, chain.difference(carriers) | _links_of(near))
        cover = self._cover_of(instance, polygon, time)
        if cover is None:
            return None
        depends_on = chain | _links_of(cover.shapes)
        if cover.occluders and not cover.needs_clips and self._is_on_canvas(polygon):
            # These groups carry the occluders along with the box.
            chains = (occluder.instance.chain for occluder in cover.occluders)
            depends_on -= chain.intersection(*chains)
        return _Hidden(cover.shapes, depends_on)

    def _what_hides_throughout(
        self, instance: Instance, box: Bounds, start: int, end: int
    ) -> set[Instance] | None:
        """Return the shapes that keep a box hidden in a run of ticks; None if it may show."""
        first = self.time_of(start)
        last = self.time_of(end)
        if not instance.may_be_painted(first, last):
            return set()
        near: set[Instance] = set()
        if self._clips.hide_throughout(instance, box, first, last, near):
            return near
        swept = instance.swept(box, first, last)
        if swept is None:
            return None
        if not overlap(swept, self._canvas):
            return set()
        cover = self._cover_of(instance, corners(swept), first)
        if cover is None or not cover.occluders:
            return None
        links = _links_of([*cover.shapes, *(instance.clips if cover.needs_clips else [])])
        return cover.shapes if all_still_until(links, first) > last else None

    def _cover_of(self, instance: Instance, polygon: ConvexPolygon, time: float) -> Cover | None:
        """Return what hides all of a polygon that is on the canvas, or None if some may show."""
        if not self._is_on_canvas(polygon):
            polygon = polygons.intersection(polygon, corners(self._canvas))
        return CoverSearch(self.occluders, self._clips, instance, time).cover_of(polygon)


def _cycle_with(cycle: Cycle, shapes: Iterable[Instance]) -> Cycle:
    return joint_cycle([cycle, *(shape.cycle() for shape in shapes)])


def _links_of(instances: Iterable[Instance]) -> set[Instance]:
    """Return some instances, and all that are round them."""
    return {link for instance in instances for link in instance.chain}
