"""What lies on the timeline, and in which frames."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.scenes.blocks import contents_of
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.soundtrack import frames_of_sound


class Bar(NamedTuple):
    """Something that can be chosen on the timeline, and moved in time.

    Attributes:
        element: The element's index.
        number: Which of its effects. None is the whole of a sound, a group or a copy.
    """

    element: int
    number: int | None = None


class Times(NamedTuple):
    """The film's frames in which something starts, first arrives, and arrives for the last time."""

    first: int
    last: int
    finish: float

    @classmethod
    def of(cls, effect: Effect) -> "Times":
        """Return an effect's times."""
        return cls(effect.first_frame, effect.last_frame, effect.finish)

    @classmethod
    def running(cls, effect: Effect, first: int, last: int) -> "Times":
        """Return the times that an effect would have if it ran from one frame to another."""
        if last == first:
            return cls(first, first, first)
        return cls(first, last, first + (last - first) * effect.runs)

    def shifted(self, frames: int) -> "Times":
        """Return the same, some frames later."""
        return Times(self.first + frames, self.last + frames, self.finish + frames)


def covering(several: Iterable[Times]) -> Times:
    """Return the times from the start of the earliest of several to the end of the latest."""
    firsts, lasts, finishes = zip(*several, strict=True)
    return Times(min(firsts), max(lasts), max(finishes))


class FilmBars:
    """The bars of one film. Each is measured once, when it is first asked for."""

    def __init__(self, film: Animation) -> None:
        self.film = film
        self._tree = film.tree
        self._contents: dict[int, Times | None] = {}
        self._times: dict[Bar, Times] = {}

    def effect(self, bar: Bar) -> Effect | None:
        """Return the effect that a bar stands for, unless it is a whole element."""
        if bar.number is None:
            return None
        return self.film.elements[bar.element].effects[bar.number]

    def of_effects(self, index: int) -> list[Bar]:
        """Return the bars of an element's effects, in file order."""
        return [Bar(index, number) for number in range(len(self.film.elements[index].effects))]

    def of_element(self, index: int) -> list[Bar]:
        """Return the bars of an element's effects, and then its own, if it has one."""
        own = [Bar(index)] if self.has_own_bar(index) else []
        return self.of_effects(index) + own

    def has_own_bar(self, index: int) -> bool:
        """Return whether an element is a sound, or holds or copies something that changes."""
        if index in self._tree.scenes:
            return False
        return index in self._tree.sounds or self.contents(index) is not None

    def times(self, bar: Bar) -> Times:
        """Return where a bar lies. That of a group covers its own effects too."""
        if bar not in self._times:
            effect = self.effect(bar)
            if effect is None:
                self._times[bar] = covering(self._all_times(bar.element))
            else:
                self._times[bar] = Times.of(effect)
        return self._times[bar]

    def contents(self, index: int) -> Times | None:
        """Return when anything changes in a scene, in a group, or in what a copy draws."""
        if index not in self._contents:
            found = list(self._times_of_contents(index))
            self._contents[index] = covering(found) if found else None
        return self._contents[index]

    def frames_on(self, index: int) -> range:
        """Return the frames of an element's scene, or else of the film, as far as the film goes."""
        frames = self.film.frames_of(index)
        return range(frames.start, min(frames.stop, self.film.frames + 1))

    def earliest_start(self, index: int) -> int:
        """Return the first frame that is in an element's scene, and is on its own clock."""
        return max(self.frames_on(index).start, self.film.elements[index].first_frame)

    def _all_times(self, index: int) -> list[Times]:
        element = self.film.elements[index]
        if index in self._tree.sounds:
            frames = frames_of_sound(element, self.film.fps)
            return [Times(frames.start, frames.stop, frames.stop)]
        times = [Times.of(effect) for effect in element.effects]
        contents = self.contents(index)
        return times if contents is None else [*times, contents]

    def _times_of_contents(self, index: int) -> Iterator[Times]:
        element = self.film.elements[index]
        if index in self._tree.scenes:
            members: Iterable[int] = contents_of(self._tree, index)
        else:
            members = self._tree.members(index)
        for member in members:
            yield from self._all_times(member)
        copy = element.shape
        if element.source is not None and isinstance(copy, Copy) and copy.count:
            for times in self._all_times(element.source):
                yield times.shifted(copy.delay_of(0))
                yield times.shifted(copy.delay_of(copy.count - 1))
