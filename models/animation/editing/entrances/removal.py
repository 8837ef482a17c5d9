"""Takes entrances out, and gives back the keys that they changed."""

from collections.abc import Collection
from typing import Any

from funfair.models.animation.editing import timing
from funfair.models.animation.editing.arranging import remove
from funfair.models.animation.editing.entrances.parts import (
    EntranceParts,
    effects_of_stay,
    entrance_at,
    entrance_with,
)
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.presence import Presence, last_exit
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Show
from funfair.models.animation.effects.motions import Draw, Erase, Fade, Move, Scale, Tint
from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.values.kinds import scale_of
from funfair.models.animation.values.paints import is_clear


def remove_entrances(patch: ScriptPatch, indexes: Collection[int], frame: int) -> None:
    """Take out the entrances of some elements, and of all in them, to their stay at a frame.

    An entrance that was typed, such as a `Fade` from 0, is taken only from those very elements: a
    member that appears later has its own part in the film.
    """
    script = patch.script
    presence = Presence(script.tree)
    chosen = {same for index in indexes for same in _same_picture(script.tree, index)}
    wipes = set()
    for index in sorted({*chosen, *script.families(indexes)}):
        element = script.elements[index]
        if not element.effects and element.clip is None:
            continue
        stays = presence.stays(index)
        entrance = entrance_at(script, index, stays, frame)
        numbers = set(entrance.numbers)
        for number in effects_of_stay(element, stays, frame) if index in chosen else ():
            effect = element.effects[number]
            # A Show that has already acted does no harm to a first entrance.
            has_shown = type(effect) is Show and effect.first_frame <= frame
            if _brings_in(element, effect) and (entrance.returns or not has_shown):
                numbers.add(number)
        _take_out_effects(patch, entrance._replace(numbers=sorted(numbers)))
        if entrance.wipe is not None:
            wipes.add(entrance.wipe)
    remove(patch, wipes)


def clear_entrances(patch: ScriptPatch, indexes: Collection[int], frame: int) -> bool:
    """Take out some elements' entrances at a frame, or else their first. Return if they had any."""
    if patch.script.tree.is_in_time(min(indexes), frame):
        remove_entrances(patch, indexes, frame)
    if not patch.edits():
        remove_entrances(patch, indexes, frame=1)
    patch.choose(indexes)
    return bool(patch.edits())


def delete_with_entrance(patch: ScriptPatch, index: int, number: int) -> None:
    """Take an effect out. If it belongs to an entrance, or is a typed one, all of that goes."""
    script = patch.script
    element = script.elements[index]
    effect = element.effects[number]
    entrance = entrance_with(script, index, number)
    if entrance is None and _brings_in(element, effect):
        left_at = last_exit(Presence(script.tree).stays(index), effect.first_frame)
        entrance = EntranceParts(index, [number], wipe=None, returns=left_at is not None)
    if entrance is None:
        timing.delete_effect(patch, index, number)
        return
    _take_out_effects(patch, entrance)
    if entrance.wipe is not None:
        remove(patch, [entrance.wipe])
        patch.choose([entrance.owner])


def _take_out_effects(patch: ScriptPatch, entrance: EntranceParts) -> None:
    for number in entrance.numbers:
        timing.delete_effect(patch, entrance.owner, number)
    if not entrance.returns:
        _restore_keys(patch, entrance.owner, entrance.numbers)


def _same_picture(tree: ElementTree, index: int) -> list[int]:
    """Return an element, the groups that draw it alone, and what it draws alone."""
    same = [index]
    for group in tree.ancestors(index):
        members = tree.drawn_members(group)
        if len(members) != 1 or members[0] != same[-1]:
            break
        same.append(group)
    while len(tree.drawn_members(index)) == 1:
        (index,) = tree.drawn_members(index)
        same.append(index)
    return same


def _brings_in(element: Element, effect: Effect) -> bool:
    """Return whether an effect is one that brings its element into view."""
    if effect.runs != 1:
        return False
    if isinstance(effect, Draw):
        drawings = [other for other in element.effects if isinstance(other, Draw | Erase)]
        return effect.to is None and len(drawings) == 1
    if not isinstance(effect, Show | Fade | Scale):
        return False
    is_instant = effect.first_frame == effect.last_frame
    before = effect.first_frame - 1 if is_instant else effect.first_frame
    return all(
        target and not element.value(name, before) for name, target in effect.targets().items()
    )


def _restore_keys(patch: ScriptPatch, index: int, numbers: list[int]) -> None:
    """Give a shape the values at which some of its effects, which are going, arrived."""
    script = patch.script
    element = script.elements[index]
    draft = script.drafts[index]
    keys: dict[str, Any] = {}
    x, y = element.shape.anchor
    for number in sorted(numbers, key=lambda number: element.effects[number].first_frame):
        effect = element.effects[number]
        if isinstance(effect, Fade):
            keys["opacity"] = effect.opacity
        elif isinstance(effect, Scale):
            targets = effect.targets()
            keys["scale"] = scale_of(targets["scale_x"] or 1, targets["scale_y"] or 1)
        elif isinstance(effect, Move):
            x = x + (effect.dx or 0) if effect.x is None else effect.x
            y = y + (effect.dy or 0) if effect.y is None else effect.y
        elif isinstance(effect, Tint):
            if fill := script.written_value(script.effect_drafts(index)[number], "color"):
                keys["color"] = fill
            if isinstance(effect.border_color, tuple) and is_clear(effect.border_color):
                patch.unset(draft, "border")  # which it had only to be drawn with
                patch.unset(draft, "border_color")
    for attribute, value in (keys | element.shape.placed_at(x, y)).items():
        if attribute in ("opacity", "scale") and value == 1:
            patch.unset(draft, attribute)
        elif value != getattr(element.shape, attribute):
            patch.set(draft, attribute, value)
