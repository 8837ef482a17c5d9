"""Writes what is done to some bars of the timeline: new times, a new key, or their removal."""

from collections.abc import Collection
from itertools import takewhile
from typing import Any

from funfair.models.animation.editing import arranging, timing
from funfair.models.animation.editing.dependencies import private_clips
from funfair.models.animation.editing.entrances.removal import delete_with_entrance
from funfair.models.animation.editing.entrances.retiming import (
    effects_of_entrance,
    finish_retiming,
    marked_entrance,
)
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars
from funfair.models.animation.editing.timeline.retiming import NewTimes, Retimer, Retiming
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.kinds import FOREVER
from funfair.models.animation.values.times import NEXT


def retime(patch: ScriptPatch, retiming: Retiming) -> None:
    """Move or stretch some bars, as far as they may go, and write only the times that change."""
    script = patch.script
    retimer = Retimer(FilmBars(script.animation), retiming, script)
    if retimer.allowed(retiming.step) == 0:
        return
    new = retimer.new_times(retiming.step)
    for bar in new.effects:
        _write_effect(patch, bar, new)
    for index in script.families(new.slides):
        _write_slide(patch, index, new)
    # In time order, so that the room that is made last is enough for all.
    for entrance, chosen in sorted(retimer.entrances, key=lambda pair: new.times(pair[1][0]).last):
        parts = effects_of_entrance(script.tree, entrance)
        new_frames = {part: new.times(Bar(*part))[:2] for part in parts}
        finish_retiming(patch, entrance, new_frames, [part for part in parts if part in chosen])


def set_key(patch: ScriptPatch, bars: Collection[Bar], attribute: str, value: Any) -> None:
    """Set a key, such as the `easing`, of each motion among some bars."""
    for index, number in bars:
        effects = patch.script.elements[index].effects
        if number is None or not isinstance(effects[number], Motion):
            continue
        timing.set_effect_key(patch, index, number, attribute, value)
        if attribute in ("repeat", "alternate"):
            _make_way(patch, index, number, attribute, value)


def delete(patch: ScriptPatch, bars: Collection[Bar]) -> list[int]:
    """Take out some effects, each with its entrance, and some whole sounds, groups and copies.

    Returns those that stay as templates, because another element needs them.
    """
    script = patch.script
    whole = [bar.element for bar in bars if bar.number is None]
    going = {*script.families(whole), *private_clips(script, whole)}
    gone: set[tuple[int, int]] = set()
    for index, number in bars:
        if number is None or index in going or (index, number) in gone:
            continue
        gone.add((index, number))
        entrance = marked_entrance(script, index, number)
        if entrance is not None:
            gone.update(effects_of_entrance(script.tree, entrance))
        delete_with_entrance(patch, index, number)
    for index, number in gone:
        # A follower moves up into the gap, but must not be put off by what is now above it.
        effects = script.elements[index].effects
        would_wait = any(above.finish > effects[number].finish for above in effects[:number])
        if would_wait and (index, number + 1) not in gone:
            _keep_start(patch, index, number + 1)
    return arranging.delete(patch, whole) if whole else []


def _make_way(patch: ScriptPatch, index: int, number: int, attribute: str, value: Any) -> None:
    """Leave a motion's follower where it is, if new runs never end, or could pass its `end`."""
    effects = patch.script.elements[index].effects
    runs = effects[number].runs
    if attribute == "repeat":
        is_endless = value == FOREVER
        has_more_runs = is_endless or value > runs
    else:  # going back needs a second run
        is_endless = value and runs == 1
        has_more_runs = is_endless
    followers = takewhile(lambda effect: effect.start == NEXT, effects[number + 1 :])
    has_end = any(isinstance(effect, Motion) and effect.end is not None for effect in followers)
    if is_endless or (has_more_runs and has_end):
        _keep_start(patch, index, number + 1)


def _keep_start(patch: ScriptPatch, index: int, number: int) -> None:
    """Write the time of an effect that has `start: next`, if there is such an effect."""
    effects = patch.script.elements[index].effects
    if number < len(effects) and effects[number].start == NEXT:
        patch.set(patch.script.effect_drafts(index)[number], "start", effects[number].first_frame)


def _write_effect(patch: ScriptPatch, bar: Bar, new: NewTimes) -> None:
    """A `start: next` stays for as long as the effect does start where the one above it ends."""
    index, number = bar
    assert number is not None
    element = patch.script.elements[index]
    effect = element.effects[number]
    first, last, _ = new.times(bar)
    start_as_written: float = effect.first_frame
    if effect.start == NEXT and number > 0:
        start_as_written = new.times(Bar(index, number - 1)).finish
    if first != start_as_written:
        patch.set(patch.script.effect_drafts(index)[number], "start", first)
    timing.set_ending(patch, index, number, first, last)


def _write_slide(patch: ScriptPatch, index: int, new: NewTimes) -> None:
    """Give a sound its new `start`, or a group or a copy its new `delay`."""
    element = patch.script.elements[index]
    draft = patch.script.drafts[index]
    shift = new.slides.get(index, 0)
    if not isinstance(element.shape, Group):
        if shift:
            patch.set(draft, "start", new.times(Bar(index)).first)
        return
    if element.source is not None:  # a copy goes with what it copies, and must not go twice
        shift -= new.shift_of_copies(element.source)
    if shift:
        patch.set_or_unset(draft, "delay", int(element.shape.delay) + shift or None)
