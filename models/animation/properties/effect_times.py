"""What must change with a time that is entered for an effect, by its element's own clock."""

import math
from typing import Any

from attrs import evolve

from funfair.models.animation.editing.entrances.retiming import follow_time
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.elements import Element
from funfair.models.animation.properties.subjects import AnEffect
from funfair.models.animation.values.times import NEXT
from funfair.models.i18n.translation import tr
from funfair.models.text.values import BadValueError


def prepare_time(patch: ScriptPatch, subject: AnEffect, attribute: str, time: int | str) -> None:
    """Make way for a new `start`, `end` or `duration`. Raises `BadValueError` to refuse it."""
    element = patch.script.elements[subject.index]
    effect = element.effects[subject.number]
    if time == NEXT:
        start = _next_frame(element, subject.number)
        if start == math.inf:
            raise BadValueError(tr("the effect above it repeats forever"))
        time = int(start)
    frames = int(time)
    if attribute != "duration":
        frames = max(frames, 1) + element.offset
    if attribute == "end" and frames < effect.first_frame:
        raise BadValueError(tr("an effect can't end before it starts"))
    if attribute == "start":
        retimed = _started_at(patch, subject, frames)
    else:
        changes: dict[str, Any] = {"end": None, attribute: time}
        retimed = evolve(effect, **changes)
    lead_on(patch, subject, retimed)
    follow_time(patch, subject.index, subject.number, attribute, frames)


def lead_on(patch: ScriptPatch, subject: AnEffect, changed: Effect) -> None:
    """Keep whole the effects that follow on from one that changes. Raises `BadValueError`."""
    effects = patch.script.elements[subject.index].effects
    for number in range(subject.number + 1, len(effects)):
        if effects[number].start != NEXT:
            return
        if changed.finish == math.inf:
            raise BadValueError(tr("the effect below it starts when this one ends"))
        changed = _started_at(patch, AnEffect(subject.index, number), int(changed.finish))


def _next_frame(element: Element, number: int) -> float:
    """Return the frame, by an element's clock, that `next` stands for as an effect's start."""
    return 1 if number == 0 else element.effects[number - 1].finish - element.offset


def _started_at(patch: ScriptPatch, subject: AnEffect, frame: int) -> Effect:
    """Return an effect as it is from a frame of the film. A start pushes on an end it reaches."""
    effect = patch.script.elements[subject.index].effects[subject.number]
    moved = evolve(effect, start=NEXT, next_frame=frame - effect.offset)
    has_end = isinstance(moved, Motion) and moved.end is not None
    if not has_end or frame < effect.last_frame or frame == effect.first_frame:
        return moved
    assert isinstance(moved, Motion)
    end = frame + effect.last_frame - effect.first_frame
    patch.set(patch.script.effect_drafts(subject.index)[subject.number], "end", end)
    return evolve(moved, end=end - effect.offset)
