"""Finds the effects that together make one entrance."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from funfair.models.animation.editing.presence import Presence, Stay, last_exit
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.motions import Draw
from funfair.models.animation.elements import Element


class EntranceParts(NamedTuple):
    """One element's entrance, as it is written.

    Attributes:
        owner: The element that comes in.
        numbers: Which of its effects belong to the entrance.
        wipe: The template that uncovers it, all of whose effects belong too.
        returns: Whether the element has been seen before, and has left.
    """

    owner: int
    numbers: list[int]
    wipe: int | None
    returns: bool


def entrance_with(script: Script, index: int, number: int) -> EntranceParts | None:
    """Return the entrance that wrote an effect, if one did."""
    presence = Presence(script.tree)
    if script.is_entrance(script.drafts[index]):
        for owner, element in enumerate(script.elements):
            if element.clip == index:
                return entrance_at(script, owner, presence.stays(owner), frame=1)
    frame = script.elements[index].effects[number].first_frame
    parts = entrance_at(script, index, presence.stays(index), frame)
    return parts if number in parts.numbers else None


def entrance_at(script: Script, index: int, stays: Sequence[Stay], frame: int) -> EntranceParts:
    """Return an element's entrance to its stay at a frame, or to its next. It may be empty."""
    element = script.elements[index]
    drafts = script.effect_drafts(index)
    numbers = [
        number
        for number in effects_of_stay(element, stays, frame)
        if script.is_entrance(drafts[number]) and not _serves_a_later_drawing(element, number)
    ]
    returns = last_exit(stays, frame) is not None
    wipe = element.clip
    if wipe is None or returns or not script.is_entrance(script.drafts[wipe]):
        wipe = None
    return EntranceParts(index, numbers, wipe, returns)


def effects_of_stay(element: Element, stays: Sequence[Stay], frame: int) -> list[int]:
    """Return the effects that start between an element's last exit by a frame, and its next."""
    left_at = last_exit(stays, frame) or element.first_frame
    leaves_at = min((stay.leaves for stay in stays if stay.leaves > frame), default=math.inf)
    return [
        number
        for number, effect in enumerate(element.effects)
        if left_at <= effect.first_frame < leaves_at
    ]


def _serves_a_later_drawing(element: Element, number: int) -> bool:
    """A line that returns by being drawn has a `Draw` at once, to be whole until it leaves."""
    effect = element.effects[number]
    if not isinstance(effect, Draw) or effect.last_frame > element.first_frame:
        return False
    return any(isinstance(other, Draw) and other is not effect for other in element.effects)
