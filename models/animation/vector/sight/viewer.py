"""Watches some frames of a film as a player shows them, for one box of one instance."""

import math
from collections.abc import Iterable

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.vector.boxes import box_round, corners, grown, overlap
from funfair.models.animation.vector.channel import Report
from funfair.models.animation.vector.node import joint_cycle
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.occluders import Occluder, Occluders
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import clamp

# A player moves smoothly between frames, so each frame is looked at in several ticks.
_TICKS_A_SECOND = 60
_MOST_TICKS_A_FRAME = 60
_FEWEST_TICKS_TO_RULE_OUT = 4
_HAIR = 1e-6


class Viewer:
    """Sees what is painted, on the canvas, and under no occluder. Tick 0 begins the first frame.

    Attributes:
        last_tick: The one in which the last frame begins.
        closing_tick: The one in which it ends.
        looks: How many times it has looked for a box, which is the measure of its work.
    """

    def __init__(self, animation: Animation, first: int, last: int, report: Report) -> None:
        wanted = math.ceil(_TICKS_A_SECOND / animation.fps)
        self._ticks_a_frame = int(clamp(wanted, 1, _MOST_TICKS_A_FRAME))
        self.looks = 0
        self._first = first
        self._report = report
        self._canvas: Box = (0, 0, *animation.size)
        self.occluders = Occluders(self._canvas, first, last + 1)
        self.last_tick = (last - first) * self._ticks_a_frame
        self.closing_tick = self.last_tick + self._ticks_a_frame - 1

    def time_of(self, tick: int) -> float:
        """Return a tick's time, in frames."""
        return self._first + tick / self._ticks_a_frame

    def first_sight(self, instance: Instance, box: Box, start: int, end: int) -> int | None:
        """Return the first tick, from one to another, in which any of a box is seen.

        The ticks are halved again and again. A run of them is passed over if nothing changes in it,
        if the box is sure to be out of sight throughout, or if it only repeats an earlier one.
        """
        run_ends = [end]
        tick = start
        cycle = instance.cycle()
        while run_ends and tick <= end:
            run_end = min(run_ends.pop(), end)
            if tick > run_end:
                continue
            self._report()
            self.looks += 1
            hiding = self._what_hides(instance, box, self.time_of(tick))
            if hiding is None:
                return tick
            occluders, changing = hiding
            cycle = joint_cycle([cycle, *(occluder.instance.cycle() for occluder in occluders)])
            repeats_from, period = cycle
            if self.time_of(tick) >= max(repeats_from, self.time_of(start)) + period:
                return None  # it has been hidden for a whole round of all that hides it
            tick = max(self._tick_at(_still_until(changing, self.time_of(tick))), tick + 1)
            if run_end - tick >= _FEWEST_TICKS_TO_RULE_OUT:
                hidden_by = self._what_hides_throughout(instance, box, tick, run_end)
                if hidden_by is not None:
                    cycle = joint_cycle(
                        [cycle, *(occluder.instance.cycle() for occluder in hidden_by)]
                    )
                    tick = run_end + 1
            run_ends += [run_end, (tick + run_end) // 2]
        return None

    def is_soon_whole(self, instance: Instance, box: Box, start: int, end: int) -> bool:
        """Return whether all of a box is seen at once, in one of a few ticks from a first sight."""
        waits = (2**power - 1 for power in range((end - start + 1).bit_length()))
        ticks = dict.fromkeys([start, end, *(start + wait for wait in waits)])
        return any(self._is_whole(instance, box, self.time_of(tick)) for tick in ticks)

    def _tick_at(self, time: float) -> int:
        """Return the first tick that is not before a time."""
        ticks = (time - self._first) * self._ticks_a_frame
        return math.ceil(min(ticks, self.closing_tick + 1) - _HAIR)

    def _is_whole(self, instance: Instance, box: Box, time: float) -> bool:
        polygon = polygons.placed(corners(box), instance.placement(time))
        if polygons.is_empty(polygon) or not instance.is_painted(time):
            return False
        if not self._is_on_canvas(polygon):
            return False
        occluders = self.occluders.over(instance, box_round(polygon), time)
        return all(
            polygons.is_empty(polygons.intersection(polygon, place)) for _, place in occluders
        )

    def _is_on_canvas(self, polygon: ConvexPolygon) -> bool:
        left, top, right, bottom = grown(self._canvas, _HAIR)
        return all(left <= x <= right and top <= y <= bottom for x, y in polygon)

    def _what_hides(
        self, instance: Instance, box: Box, time: float
    ) -> tuple[list[Occluder], set[Instance]] | None:
        """Return the occluders over a box, and what could reveal it; None if it shows."""
        changing = set(instance.chain)
        if not instance.is_painted(time):
            return [], changing
        polygon = polygons.placed(corners(box), instance.placement(time))
        occluders = self._occluders_over(instance, polygon, time)
        if occluders is None:
            return None
        chains = [occluder.instance.chain for occluder in occluders]
        shared = changing.intersection(*chains)
        changing.update(*chains)
        if occluders and self._is_on_canvas(polygon):
            changing -= shared  # these groups carry the occluders along with the box
        return occluders, changing

    def _what_hides_throughout(
        self, instance: Instance, box: Box, start: int, end: int
    ) -> list[Occluder] | None:
        """Return the occluders that keep a box hidden in a run of ticks; None if it may show."""
        first = self.time_of(start)
        last = self.time_of(end)
        if not instance.may_be_painted(first, last):
            return []
        swept = instance.swept(box, first, last)
        if swept is None:
            return None
        if not overlap(swept, self._canvas):
            return []
        occluders = self._occluders_over(instance, corners(swept), first)
        if not occluders:
            return None
        links = (link for occluder in occluders for link in occluder.instance.chain)
        return occluders if _still_until(links, first) > last else None

    def _occluders_over(
        self, instance: Instance, polygon: ConvexPolygon, time: float
    ) -> list[Occluder] | None:
        """Return occluders that together hide all of a polygon that is on the canvas, or None."""
        if not self._is_on_canvas(polygon):
            polygon = polygons.intersection(polygon, corners(self._canvas))
        if polygons.is_empty(polygon):
            return []
        occluders: dict[Occluder, None] = {}
        # Each piece goes with the occluders that it has already been cut from.
        pieces: list[tuple[ConvexPolygon, tuple[Occluder, ...]]] = [(polygon, ())]
        while pieces:
            piece, cut_from = pieces.pop()
            x, y = polygons.middle(piece)
            for occluder, place in self.occluders.over(instance, grown((x, y, x, y), _HAIR), time):
                if occluder not in cut_from and polygons.contains(place, (x, y)):
                    break
            else:
                return None
            occluders[occluder] = None
            pieces += [(rest, (*cut_from, occluder)) for rest in polygons.difference(piece, place)]
        return list(occluders)


def _still_until(instances: Iterable[Instance], time: float) -> float:
    return min(instance.still_until(time) for instance in instances)
