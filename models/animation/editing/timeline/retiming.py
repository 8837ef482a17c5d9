"""Works out the new times when some bars are moved or stretched together."""

import math
from collections.abc import Iterable
from enum import Enum, auto

from attrs import frozen

from funfair.models.animation.editing.entrances.parts import EntranceParts
from funfair.models.animation.editing.entrances.retiming import (
    effects_of_entrance,
    marked_entrance,
    times_taken_along,
)
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars, Times, covering
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.times import NEXT


class Grip(Enum):
    """The part of a bar that is moved. Either end stretches, and the whole slides."""

    START = auto()
    END = auto()
    WHOLE = auto()


@frozen
class Retiming:
    """A move or a stretch of some bars.

    Attributes:
        step: How many frames the gripped part goes.
        gripped_frame: Where the gripped end is; left out, it is that end of all the bars.
    """

    bars: frozenset[Bar]
    grip: Grip
    step: int = 0
    gripped_frame: int | None = None


@frozen
class NewTimes:
    """What a retiming makes of a film.

    Attributes:
        effects: The times of each effect that is retimed, or follows one that is.
        slides: How many frames later each sound, group or copy comes, with all that it holds.
    """

    film_bars: FilmBars
    effects: dict[Bar, Times]
    slides: dict[int, int]

    def times(self, bar: Bar) -> Times:
        """Return where any bar of the film would lie."""
        if bar in self.effects:
            return self.effects[bar]
        if bar.number is None and bar.element in self.slides:
            return self.film_bars.times(bar).shifted(self.slides[bar.element])
        return self.film_bars.times(bar).shifted(self.slide_of_groups(bar.element))

    def slide_of_groups(self, index: int) -> int:
        """Return how many frames an element is carried by a group round it."""
        tree = self.film_bars.film.tree
        for group in tree.ancestors(index):
            if group in self.slides and type(tree.elements[group].shape) is Group:
                return self.slides[group]
        return 0

    def shift_of_copies(self, source: int) -> int:
        """Return how much later an element's copies start, because the element itself does."""
        tree = self.film_bars.film.tree
        bars = []
        for member in tree.family(source):
            if tree.elements[member].source is None:
                bars += self.film_bars.of_effects(member)
            else:
                bars += self.film_bars.of_element(member)
        if not bars:
            return 0
        old_start = min(self.film_bars.times(bar).first for bar in bars)
        new_start = min(self.times(bar).first for bar in bars)
        return new_start - old_start - self.slide_of_groups(source)


class Retimer:
    """Gives the new times at any step of one gesture.

    A stretch scales the bars' times about their other end. A sound, a group or a copy keeps its
    length, and only its start is scaled. Without a script, entrances are not known.

    Attributes:
        entrances: Each entrance that is retimed, with those of its effects that were chosen.
    """

    def __init__(self, film_bars: FilmBars, retiming: Retiming, script: Script | None) -> None:
        self._bars = film_bars
        self._tree = film_bars.film.tree
        self._script = script
        self._grip = retiming.grip
        whole = {bar.element for bar in retiming.bars if bar.number is None}
        chosen = [
            bar for bar in retiming.bars if whole.isdisjoint(self._tree.ancestors(bar.element))
        ]
        self._sliding = {bar.element for bar in chosen if bar.number is None}
        self._effects = {bar for bar in chosen if bar.element not in whole}
        if not any(isinstance(film_bars.effect(bar), Motion) for bar in self._effects):
            self._grip = Grip.WHOLE
        self._grip_the_end_of_a_wipe()
        self._anchor, self._reach = self._measure_stretch(retiming.gripped_frame)
        self._full_share = max(abs(self._reach), 1)
        # The element that slides each effect, and each sound, group or copy that needs an edit.
        self._carried = {bar: index for index in self._sliding for bar in self._carried_by(index)}
        self._effects.difference_update(self._carried)
        self.entrances = self._find_entrances()
        self._least_step = -math.inf
        self._greatest_step = math.inf
        self._find_limits()

    def allowed(self, step: int) -> int:
        """Return the nearest step that starts nothing outside its scene, and turns nothing over."""
        return int(min(max(step, self._least_step), self._greatest_step))

    def new_times(self, step: int) -> NewTimes:
        """Return the times after a step, or after the nearest that is allowed."""
        step = self.allowed(step)
        effects = {bar: self._retimed(bar, step) for bar in self._effects}
        slides = {}
        for bar, slider in self._carried.items():
            shift = self._shift(self._bars.times(Bar(slider)).first, step)
            if bar.number is None:
                slides[bar.element] = shift
            else:
                effects[bar] = self._bars.times(bar).shifted(shift)
        for entrance, chosen in self.entrances:
            for part, times in self._taken_along(entrance, chosen, effects).items():
                effects.setdefault(part, times)
        for index in {bar.element for bar in effects}:
            self._bring_followers(index, effects)
        return NewTimes(self._bars, effects, slides)

    def _grip_the_end_of_a_wipe(self) -> None:
        """The mark that ends a wipe lies on the end of its bar, so dragging it stretches that."""
        if len(self._effects) != 1 or self._sliding:
            return
        (bar,) = self._effects
        mark = self._bars.times(bar)
        for entrance, _ in self._find_entrances():
            for part in self._parts_of(entrance):
                times = self._bars.times(part)
                if times.first < times.last == mark.first == mark.last:
                    self._effects = {part}
                    self._grip = Grip.END

    def _measure_stretch(self, gripped_frame: int | None) -> tuple[int, int]:
        """Return the frame that stays, and how far from it the gripped frame is."""
        if self._grip is Grip.WHOLE:
            return 0, 0
        extent = covering(self._bars.times(bar) for bar in self._effects)
        frames = [self._bars.times(Bar(index)).first for index in self._sliding]
        frames += [extent.first, extent.last]
        anchor = min(frames) if self._grip is Grip.END else max(frames)
        if gripped_frame is None:
            gripped_frame = extent.last if self._grip is Grip.END else extent.first
        return anchor, gripped_frame - anchor

    def _carried_by(self, index: int) -> list[Bar]:
        """Return what slides with an element. A `Group`'s delay takes care of its members."""
        element = self._tree.elements[index]
        bars = self._bars.of_element(index)
        wipe = element.clip
        if (
            wipe is not None
            and self._script
            and self._script.is_entrance(self._script.drafts[wipe])
        ):
            bars += self._bars.of_effects(wipe)
        if type(element.shape) is not Group:
            for member in self._tree.members(index):
                bars += self._carried_by(member)
        return bars

    def _find_entrances(self) -> list[tuple[EntranceParts, list[Bar]]]:
        entrances = []
        found: set[Bar] = set()
        for bar in sorted(self._effects):
            if self._script is None or bar.number is None or bar in found:
                continue
            entrance = marked_entrance(self._script, bar.element, bar.number)
            if entrance is not None:
                parts = self._parts_of(entrance)
                found.update(parts)
                if chosen := [part for part in parts if part in self._effects]:
                    entrances.append((entrance, chosen))
        return entrances

    def _parts_of(self, entrance: EntranceParts) -> list[Bar]:
        return [Bar(*part) for part in effects_of_entrance(self._tree, entrance)]

    def _share(self, frame: int) -> int:
        """Return how many frames a time moves for each `_full_share` that the gripped part does."""
        if self._grip is Grip.WHOLE:
            return 1
        return abs(frame - self._anchor) if self._reach else 0

    def _shift(self, frame: int, step: int) -> int:
        return math.floor(step * self._share(frame) / self._full_share + 1 / 2)

    def _retimed(self, bar: Bar, step: int) -> Times:
        effect = self._bars.effect(bar)
        assert effect is not None
        old = self._bars.times(bar)
        if self._grip is Grip.WHOLE:
            return old.shifted(step)
        first = old.first + self._shift(old.first, step)
        last = old.last + self._shift(old.last, step)
        if self._grip is Grip.END and not self._reach and isinstance(effect, Motion):
            last += step  # a motion of no length has nothing to scale
        if effect.runs == math.inf and old.last == old.first:
            last = first  # or it would never end, and an effect that follows it never start
        if old.last > old.first:
            last = max(last, first + 1)
        return Times.running(effect, first, last)

    def _find_limits(self) -> None:
        if self._grip is Grip.END:
            self._least_step = min(1 - self._reach, 0)
        elif self._grip is Grip.START:
            self._greatest_step = max(-self._reach - 1, 0)
        for bar in self._effects:
            times = self._bars.times(bar)
            self._keep_start_in_scene(bar, self._share(times.first))
            self._keep_followers_in_scene(bar)
            if self._grip is Grip.END:  # a loop arrives a frame after the last
                share = self._share(times.last) if self._reach else 1
                self._limit_delay(self._bars.film.frames + 1 - times.last, share)
        for index in self._sliding:
            self._keep_start_in_scene(Bar(index), self._share(self._bars.times(Bar(index)).first))
        for bar, slider in self._carried.items():
            share = self._share(self._bars.times(Bar(slider)).first)
            self._keep_after_first_frame([bar], share)
            if bar.number is None:
                self._keep_contents_in_their_scenes(bar.element, share)
        for entrance, chosen in self.entrances:
            first = min(self._bars.times(bar).first for bar in chosen)
            earlier = [
                bar for bar in self._parts_of(entrance) if self._bars.times(bar).first < first
            ]
            self._keep_after_first_frame(earlier, self._share(first))

    def _keep_start_in_scene(self, bar: Bar, share: int) -> None:
        self._keep_after_first_frame([bar], share)
        last_frame = self._bars.frames_on(bar.element).stop - 1
        self._limit_delay(last_frame - self._bars.times(bar).first, share)

    def _keep_followers_in_scene(self, bar: Bar) -> None:
        """Each `start: next` under an effect is pushed on by it, up to one that has an `end`."""
        assert bar.number is not None
        effects = self._tree.elements[bar.element].effects
        for number in range(bar.number + 1, len(effects)):
            follower = effects[number]
            if follower.start != NEXT or Bar(bar.element, number) in self._effects:
                return
            frames = self._bars.frames_on(bar.element)
            if follower.first_frame in frames and self._grip is not Grip.START:
                share = self._share(effects[bar.number + 1].first_frame) or 1
                self._limit_delay(frames[-1] - follower.first_frame, share)
            if isinstance(follower, Motion) and follower.end is not None:
                return

    def _keep_after_first_frame(self, bars: Iterable[Bar], share: int) -> None:
        """A `delay` may be negative, so only a written start is bound by its element's clock."""
        for bar in bars:
            earliest = self._bars.frames_on(bar.element).start
            if bar.number is not None:
                earliest = self._bars.earliest_start(bar.element)
            self._limit_advance(self._bars.times(bar).first - earliest, share)

    def _keep_contents_in_their_scenes(self, group: int, share: int) -> None:
        """A group that lasts the whole film may have members in scenes."""
        for member in self._tree.family(group):
            frames = self._bars.frames_on(member)
            for bar in self._bars.of_element(member):
                first = self._bars.times(bar).first
                self._limit_advance(first - frames.start, share)
                if first in frames:
                    self._limit_delay(frames[-1] - first, share)

    def _limit_advance(self, room: int, share: int) -> None:
        """Let a time come at most some frames earlier. One that is too early already stays."""
        if share > 0:
            self._least_step = max(self._least_step, -(max(room, 0) * self._full_share // share))

    def _limit_delay(self, room: int, share: int) -> None:
        if share > 0:
            self._greatest_step = min(self._greatest_step, max(room, 0) * self._full_share // share)

    def _taken_along(
        self, entrance: EntranceParts, chosen: list[Bar], effects: dict[Bar, Times]
    ) -> dict[Bar, Times]:
        """Return the times of an entrance's effects, as those that were chosen take them along."""
        old = covering(self._bars.times(bar) for bar in chosen)
        new = covering(effects[bar] for bar in chosen)
        taken = {}
        for part, effect in effects_of_entrance(self._tree, entrance).items():
            frames = times_taken_along(effect, entrance, old[:2], new[:2])
            taken[Bar(*part)] = Times.running(effect, *frames)
        return taken

    def _bring_followers(self, index: int, effects: dict[Bar, Times]) -> None:
        """Keep each `start: next` on the end of the effect above, unless it is dragged away."""
        for number, effect in enumerate(self._tree.elements[index].effects):
            if effect.start != NEXT or Bar(index, number - 1) not in effects:
                continue
            above = Bar(index, number - 1)
            bar = Bar(index, number)
            if bar in self._effects and above not in self._effects:
                continue
            wanted = effects.get(bar, Times.of(effect))
            first = int(effects[above].finish)
            last = first + wanted.last - wanted.first
            has_end = isinstance(effect, Motion) and effect.end is not None
            if last > first and (has_end or bar in self._effects):
                last = max(wanted.last, first + 1)
            effects[bar] = Times.running(effect, first, last)
