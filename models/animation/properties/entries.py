"""Writes a value that was entered in the panel, and whatever must change with it."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.editing import timing
from funfair.models.animation.editing.arranging import name_of
from funfair.models.animation.editing.coloring import keep_fill
from funfair.models.animation.editing.fixing import keep_in_view
from funfair.models.animation.editing.lengths import set_length
from funfair.models.animation.editing.measuring import TextMeasure
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.regrouping import NamedGroup, keep_in_place
from funfair.models.animation.editing.renaming import rename
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.properties.animated import effect_in_force, is_placing
from funfair.models.animation.properties.effect_times import lead_on, prepare_time
from funfair.models.animation.properties.notation import notation_of
from funfair.models.animation.properties.routes import stand_in_for
from funfair.models.animation.properties.sheet import can_leave_out
from funfair.models.animation.properties.subjects import AnEffect, SomeElements, Subject, drafts_of
from funfair.models.animation.reading.assembly import OVERRULED
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.colors import NO_COLOR, hex_of
from funfair.models.animation.values.kinds import FOREVER, YesOrNo
from funfair.models.animation.values.paints import PaintValue
from funfair.models.animation.values.times import Seconds, TimeValue
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_by_attribute, typed_value
from funfair.models.text.values import BadValueError, OneOf

_OTHER_LENGTH = {"frames": "duration", "duration": "frames"}


@frozen(kw_only=True)
class Entry:
    """A change of one key.

    Attributes:
        frame: The frame for which the panel showed the old value.
        texts: The new value for each of the subject's blocks; no text takes the key out.
        target: In place of texts, the index of the element that the key is to name.
        is_step: Whether the change is one step of what may be a run of them.
    """

    subject: Subject
    attribute: str
    frame: int = 1
    texts: tuple[str, ...] = ()
    target: int | None = None
    is_step: bool = False


def write_entry(patch: ScriptPatch, entry: Entry, measure_text: TextMeasure = Text.box) -> str:
    """Make an entry's change. Raises `BadValueError` or `OverLimitError` to refuse it.

    Returns:
        What the user should be told of the change, or no text.
    """
    subject = entry.subject
    drafts = drafts_of(patch.script, subject)
    texts = entry.texts
    notice = ""
    if stand_in := _stand_in(patch, entry):
        texts = (stand_in,)
        notice = tr("That shape is in another group, so this follows a template of it: {}.")
        notice = notice.format(stand_in)
    elif entry.target is not None:
        texts = (name_of(patch, entry.target),) * len(drafts)
    for place, (draft, text) in enumerate(zip(drafts, texts, strict=True)):
        key = keys_by_attribute(draft.block_type)[entry.attribute]
        value = typed_value(key, text)
        if value is None and not can_leave_out(draft, key.attribute):
            raise BadValueError(tr("it can't be left out"))
        if isinstance(subject, SomeElements):
            _write_in_element(patch, subject.indexes[place], key, value, entry.frame)
        elif isinstance(subject, AnEffect):
            _write_in_effect(patch, subject, key, value)
        else:
            _write_in_header(patch, key, value)
    if isinstance(subject, SomeElements) and entry.attribute == "in_":
        name = texts[0].strip() or None
        group = patch.script.index_named(name or "") if entry.target is None else entry.target
        keep_in_place(patch, subject.indexes, NamedGroup(group, name), entry.frame, measure_text)
        patch.choose(subject.indexes)  # which follows them into their new group
    if isinstance(subject, SomeElements) and entry.attribute == "fixed":
        is_fixed = bool(typed_value(keys_by_attribute(drafts[0].block_type)["fixed"], texts[0]))
        keep_in_view(patch, subject.indexes, is_fixed, entry.frame, measure_text)
        patch.choose(subject.indexes)  # a group may have been put above them
    return notice


def _stand_in(patch: ScriptPatch, entry: Entry) -> str | None:
    """Return the template to follow in place of a shape that is chosen for `along`, if any."""
    if not isinstance(entry.subject, AnEffect) or entry.attribute != "along":
        return None
    path = patch.script.index_named(entry.texts[0]) if entry.target is None else entry.target
    if path is None:
        return None
    return stand_in_for(patch, path, entry.subject.index, entry.frame)


def _write_in_header(patch: ScriptPatch, key: Key, value: Any) -> None:
    header = patch.script.reader.header
    _write(patch, header, key, value)
    if key.attribute in _OTHER_LENGTH:
        _take_out(patch, header, [_OTHER_LENGTH[key.attribute]])


def _write_in_element(patch: ScriptPatch, index: int, key: Key, value: Any, frame: int) -> None:
    """Change whatever gives an element its value in a frame. No effect is added."""
    element = patch.script.elements[index]
    draft = patch.script.drafts[index]
    attribute = key.attribute
    effect = None if value is None else effect_in_force(element, attribute, frame)
    if isinstance(element.shape, Scene) and attribute == "duration" and value is not None:
        set_length(patch, index, _in_frames(patch, key, value))  # the header and the fade follow
    if attribute == "name":
        rename(patch, index, value)
    elif effect is None:
        _write(patch, draft, key, value)
    elif is_placing(attribute):
        pose(patch, index, frame, evolve(element.shape_at(frame), **{attribute: value}))
    else:
        drafts = zip(element.effects, patch.script.effect_drafts(index), strict=True)
        effect_draft = next(written for other, written in drafts if other is effect)
        _write(patch, effect_draft, keys_by_attribute(type(effect))[attribute], value)
    if attribute == "border" and bool(value) != bool(element.shape.initial("border")):
        keep_fill(patch, index)


def _write_in_effect(patch: ScriptPatch, subject: AnEffect, key: Key, value: Any) -> None:
    effect = patch.script.elements[subject.index].effects[subject.number]
    (draft,) = drafts_of(patch.script, subject)
    attribute = key.attribute
    if attribute in ("repeat", "alternate"):
        value = key.default if value is None else value
        assert isinstance(effect, Motion)
        if attribute == "repeat":
            lead_on(patch, subject, evolve(effect, repeat=value))
        elif value and effect.runs == 1:  # going back makes it repeat
            lead_on(patch, subject, evolve(effect, repeat=FOREVER))
        timing.set_effect_key(patch, subject.index, subject.number, attribute, value)
        return
    if value is not None and isinstance(key.kind, TimeValue):
        prepare_time(patch, subject, attribute, _in_frames(patch, key, value))
    elif attribute == "turn" and value and "along" not in draft.values:
        raise BadValueError(tr("choose a path to go along first"))
    _write(patch, draft, key, value)
    rivals = [] if value is None else _rivals_of(attribute)
    _take_out(patch, draft, rivals)
    if "along" in rivals or (attribute == "along" and value is None):
        _take_out(patch, draft, ["turn"])


def _in_frames(patch: ScriptPatch, key: Key, time: Any) -> Any:
    """Return seconds as frames, and any other time as it is."""
    if isinstance(time, Seconds) and isinstance(key.kind, TimeValue):
        return key.kind.in_frames(time, patch.script.animation.fps)
    return time


def _rivals_of(attribute: str) -> list[str]:
    """Return the keys of an effect that overrule a key, or that it overrules."""
    if attribute == "factor":
        return ["factor_x", "factor_y"]
    winners = [winner for winner, losers in OVERRULED.items() if attribute in losers]
    return [*winners, *OVERRULED.get(attribute, ())]


def _write(patch: ScriptPatch, draft: Draft, key: Key, value: Any) -> None:
    """Give a key a value in the form that it has, or take it out."""
    kind = key.kind
    if value is None or (isinstance(kind, OneOf | YesOrNo) and value == key.default):
        _take_out(patch, draft, [key.attribute])
        return
    if isinstance(value, Seconds) and isinstance(kind, TimeValue):
        fps = patch.script.animation.fps
        value = kind.in_seconds(kind.in_frames(value, fps), fps)
    elif isinstance(kind, TimeValue):
        value = notation_of(patch.script, draft, key).format(value)
    elif isinstance(kind, PaintValue) and isinstance(value, tuple) and value != NO_COLOR:
        old = patch.script.read_line(draft.lines.get(key.attribute, 0))
        is_in_numbers = old is not None and old.value[:1].isdigit()
        value = kind.format(value) if is_in_numbers else hex_of(value)
    patch.set(draft, key.attribute, value)


def _take_out(patch: ScriptPatch, draft: Draft, attributes: Iterable[str]) -> None:
    """Take out some keys, if they are written, whether well or badly."""
    for attribute in attributes:
        written = patch.script.written_as(draft, attribute)
        patch.unset(draft, written)
        faulty_line = patch.script.faulty_line(draft, written)
        if faulty_line is not None and faulty_line != draft.lines.get(written):
            patch.delete([faulty_line])
