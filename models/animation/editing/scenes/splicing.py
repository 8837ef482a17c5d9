"""Inserts time in a film, or removes it, and moves all that comes later."""

from typing import NamedTuple

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.lengths import length_key, set_film_length
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.clocks import Clock, Clocks, Splice
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.times import NEXT


class _Run(NamedTuple):
    """The frames in which an effect starts, and in which its first run arrives."""

    first: int
    last: int


class _Moment(NamedTuple):
    """A frame before the edit, and after it."""

    old: int
    new: int


def most_removable(film: Animation, frame: int) -> int:
    """Return how many frames can go from a frame on: the rest of its scene, which keeps one."""
    frames = film.shot_at(frame).frames
    return min(frames.stop - frame, len(frames) - 1)


def splice_time(patch: ScriptPatch, frame: int, frames: int) -> list[int]:
    """Insert some frames before a frame; below 0, remove as many as can go from it on.

    An effect that is under way stretches or shrinks, unless it repeats: that keeps its pace.

    Returns:
        The index of each sound, and of each effect's element, that lay in the removed time. None
        is deleted: they now come at `frame`.
    """
    film = patch.script.animation
    frames = max(frames, -most_removable(film, frame))
    if frames == 0:
        return []
    splice = Splice(frame, frames)
    squeezed = retime(patch, Clocks(film, splice))
    _change_lengths(patch, splice)
    return squeezed


def retime(patch: ScriptPatch, clocks: Clocks) -> list[int]:
    """Move each element's times as its clock says. Returns what `splice_time` does."""
    splicer = _Splicer(patch, clocks)
    for index in range(len(patch.script.elements)):
        splicer.move(index)
    return splicer.squeezed


class _Splicer:
    """Writes the new times of one element after another."""

    def __init__(self, patch: ScriptPatch, clocks: Clocks) -> None:
        self.squeezed: list[int] = []
        self._patch = patch
        self._script = patch.script
        self._clocks = clocks
        self._first_changes: dict[int, _Moment | None] = {}

    def move(self, index: int) -> None:
        """Move an element's effects, and its own `start` or `delay`."""
        shape = self._script.elements[index].shape
        self._move_effects(index)
        if isinstance(shape, Sound):
            self._move_sound(index, shape)
        elif isinstance(shape, Copy):
            self._move_copy(index, shape)
        elif isinstance(shape, Group):
            self._add_delay(index, self._clocks.shift_in(index) - self._clocks.shift_of(index))

    def _move_effects(self, index: int) -> None:
        element = self._script.elements[index]
        clock = self._clocks.clock_of(index)
        shift = self._clocks.shift_of(index)
        runs = _new_runs(element, clock)
        drafts = self._script.effect_drafts(index)
        next_frame: float = 1 + element.offset + shift
        for effect, draft, (first, last) in zip(element.effects, drafts, runs, strict=True):
            written_first = next_frame if effect.start == NEXT else effect.first_frame + shift
            if first != written_first:
                self._patch.set(draft, "start", first - shift)
            if isinstance(effect, Motion) and effect.end is not None:
                if last != effect.last_frame + shift:
                    self._patch.set(draft, "end", last - shift)
            elif last - first != effect.last_frame - effect.first_frame:
                self._patch.set(draft, "duration", last - first)
            next_frame = first if last == first else first + (last - first) * effect.runs
            if clock.loses(effect.first_frame, effect.last_frame):
                self.squeezed.append(index)

    def _move_sound(self, index: int, sound: Sound) -> None:
        clock = self._clocks.clock_of(index)
        draft = self._script.drafts[index]
        start = max(int(sound.start), 1) + self._script.elements[index].offset
        if clock.moved(start) != start:
            self._patch.set(draft, "start", clock.moved(start))
        if clock.loses(start, start):
            self.squeezed.append(index)

    def _move_copy(self, index: int, copy: Copy) -> None:
        """Delay a copy so that the first change it shows comes when it should."""
        source = self._script.elements[index].source
        change = None if source is None else self._first_change(source)
        if source is None or change is None:
            return
        wanted = self._clocks.clock_of(index).moved(change.old + copy.delay_of(0))
        more_lag = self._clocks.shift_of(index) - self._clocks.shift_of(source)
        self._add_delay(index, wanted - (change.new + copy.delay_of(0) + more_lag))

    def _add_delay(self, index: int, frames: int) -> None:
        shape = self._script.elements[index].shape
        assert isinstance(shape, Group)
        if frames:
            delay = int(shape.delay) + frames
            self._patch.set_or_unset(self._script.drafts[index], "delay", delay or None)

    def _first_change(self, index: int) -> _Moment | None:
        """Return when an element, or anything that it draws, first changes."""
        if index not in self._first_changes:
            element = self._script.elements[index]
            frames = [effect.first_frame for effect in element.effects]
            if isinstance(element.shape, Copy) and element.source is not None:
                copied = self._first_change(element.source)
                frames += [] if copied is None else [copied.old + element.shape.delay_of(0)]
            clock = self._clocks.clock_of(index)
            changes: list[_Moment | None] = [_Moment(frame, clock.moved(frame)) for frame in frames]
            changes += map(self._first_change, self._script.tree.drawn_members(index))
            self._first_changes[index] = min(filter(None, changes), default=None)
        return self._first_changes[index]


def _new_runs(element: Element, clock: Clock) -> list[_Run]:
    """Return where each of an element's effects goes."""
    effects = element.effects
    runs = []
    for number, effect in enumerate(effects):
        is_followed = number + 1 < len(effects) and effects[number + 1].start == NEXT
        runs.append(_new_run(effect, clock, is_followed))
    if any(clock.loses(effect.first_frame, effect.first_frame) for effect in effects):
        _keep_order(element, runs)
    return runs


def _new_run(effect: Effect, clock: Clock, is_followed: bool) -> _Run:
    """An effect that ends at the splice is over, unless a `start: next` must move with its end."""
    first = clock.moved(effect.first_frame)
    has_ended = clock.is_at_splice(effect.last_frame) and not is_followed
    if effect.runs > 1 or has_ended:
        return _Run(first, first + effect.last_frame - effect.first_frame)
    return _Run(first, clock.moved(effect.last_frame))


def _keep_order(element: Element, runs: list[_Run]) -> None:
    """Put an effect off by a frame if it would no longer take over from an earlier one.

    Effects that start in one frame act in the order in which they are written.
    """
    effects = element.effects
    latest: dict[str, int] = {}
    for number in sorted(range(len(effects)), key=lambda number: effects[number].first_frame):
        names = [name for name, target in effects[number].targets().items() if target is not None]
        first = runs[number].first
        for earlier in (latest[name] for name in names if name in latest):
            wait = 1 if earlier > number else 0
            first = max(first, runs[earlier].first + wait)
        runs[number] = _Run(first, max(runs[number].last, first))
        latest.update(dict.fromkeys(names, number))


def _change_lengths(patch: ScriptPatch, splice: Splice) -> None:
    """Lengthen or shorten the film and the scene. This comes last, as it may end the patch."""
    script = patch.script
    index = script.animation.shot_at(splice.frame).scene
    if length_key(script) is not None or index is None:
        set_film_length(patch, script.animation.frames + splice.frames)
    if index is None:
        return
    scene = script.tree.scenes[index]
    length = len(scene.frames) + splice.frames
    fade_in = int(scene.fade_in)
    if scene.frames.start < splice.frame < scene.frames.start + fade_in:
        fade_in = splice.moved(scene.frames.start + fade_in) - scene.frames.start
    if min(fade_in, length) != scene.fade_in:
        patch.set(script.drafts[index], "fade_in", min(fade_in, length))
    if scene.duration is None:  # it lasts as long as its effects, which may be right already
        patch, _ = patch.follow_up(())
    if len(patch.script.tree.scenes[index].frames) != length:
        patch.set(patch.script.drafts[index], "duration", length)
