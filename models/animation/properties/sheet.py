"""Reads a subject's keys into the sheet of properties that the panel shows."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.header import NEEDED_KEYS, Header
from funfair.models.animation.properties.animated import (
    effect_in_force,
    is_placing,
    placing_value,
)
from funfair.models.animation.properties.notation import Notation, notation_of
from funfair.models.animation.properties.subjects import (
    AnEffect,
    SomeElements,
    Subject,
    TheFilm,
    block_types_of,
    drafts_of,
)
from funfair.models.animation.properties.worked_out import of_effect, of_film, of_shape
from funfair.models.animation.shapes.camera import UNEVEN_FACTORS, Camera
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Shape
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, Key, keys_by_attribute, keys_in_common, keys_of
from funfair.models.text.values import TEXT

MOST_ELEMENTS = 1000
"""With more elements selected than this, the sheet is empty."""


@frozen(kw_only=True)
class Property:
    """One key, in each block of a subject.

    Attributes:
        notation: How the values are written in the panel.
        texts: Each block's value. Where it is left out and has no default, what is used instead.
        is_left_out: Whether every text is only what is used instead.
        can_reset: Whether the key is written, and may be taken out.
        changed_by: The kind of effect that has given a block its value in the sheet's frame.
    """

    key: Key
    notation: Notation
    texts: tuple[str, ...]
    is_left_out: bool
    can_reset: bool
    changed_by: type[Effect] | None

    @property
    def is_mixed(self) -> bool:
        """Whether the blocks' values differ."""
        return len(set(self.texts)) > 1


@frozen
class Sheet:
    """The properties that a subject's blocks have in common, in one frame."""

    subject: Subject
    frame: int
    block_types: tuple[type[Block], ...]
    properties: tuple[Property, ...]


class _Section(IntEnum):
    """The sorts of an element's keys, in the panel's order."""

    NAME = auto()
    OWN = auto()
    MORE_WORDS = auto()
    PEN = auto()
    OF_EVERY_ELEMENT = auto()
    UNUSED_PEN = auto()


class _Value(NamedTuple):
    """A key's value in one block, the block that gives it, and any effect that has changed it."""

    value: Any
    draft: Draft
    is_left_out: bool = False
    changed_by: Effect | None = None


def sheet_of(script: Script, subject: Subject, frame: int) -> Sheet:
    """Return a subject's properties. An element's are as its effects have left them in a frame."""
    block_types = tuple(block_types_of(script, subject))
    if len(block_types) > MOST_ELEMENTS:
        return Sheet(subject, frame, block_types, ())
    keys = keys_in_common(block_types)
    if isinstance(subject, SomeElements):
        shapes = [script.elements[index].shape for index in subject.indexes]
        has_line = any(shape.initial("border") for shape in shapes)
        keys.sort(key=lambda key: _section_of(key, has_line))
        if script.tree.cameras:
            keys = _with_fixed_early(keys)
    elif isinstance(subject, TheFilm) and not script.reader.header.mentions("length_axis"):
        keys = [
            key for key in keys if key.attribute != "length_axis"
        ]  # few films have a use for it
    elif isinstance(subject, AnEffect) and isinstance(script.elements[subject.index].shape, Camera):
        keys = [key for key in keys if key.attribute not in UNEVEN_FACTORS]
    if len(block_types) > 1:  # no two elements may have one name
        keys = [key for key in keys if key.attribute != "name"]
    properties = tuple(_property(script, subject, key, frame) for key in keys)
    return Sheet(subject, frame, block_types, properties)


def _section_of(key: Key, has_line: bool) -> _Section:
    if key.attribute == "name":
        return _Section.NAME
    if key.attribute in keys_by_attribute(Shape):
        return _Section.OF_EVERY_ELEMENT
    if key.attribute in keys_by_attribute(OutlinedShape):
        return _Section.PEN if has_line else _Section.UNUSED_PEN
    return _Section.MORE_WORDS if key.rare and key.kind == TEXT else _Section.OWN


def _with_fixed_early(keys: list[Key]) -> list[Key]:
    """Put `fixed` just after an element's place, or else after its name."""
    fixed = [key for key in keys if key.attribute == "fixed"]
    others = [key for key in keys if key.attribute != "fixed"]
    attributes = [key.attribute for key in others]
    place = attributes.index("y") + 1 if "y" in attributes else 1
    return [*others[:place], *fixed, *others[place:]]


def _property(script: Script, subject: Subject, key: Key, frame: int) -> Property:
    values = _values(script, subject, key, frame)
    notation = notation_of(script, values[0].draft, key)
    if isinstance(subject, AnEffect):
        effect = script.elements[subject.index].effects[subject.number]
        notation = evolve(notation, next_frame=effect.first_frame - effect.offset)
    effects = [value.changed_by for value in values if value.changed_by]
    is_written = any(_can_take_out(script, value.draft, key) for value in values)
    return Property(
        key=key,
        notation=notation,
        texts=tuple(notation.format(value.value) for value in values),
        is_left_out=all(value.is_left_out for value in values),
        can_reset=is_written and not effects,
        changed_by=type(effects[0]) if effects else None,
    )


def _values(script: Script, subject: Subject, key: Key, frame: int) -> list[_Value]:
    attribute = key.attribute
    if isinstance(subject, SomeElements):
        return [_value_in_element(script, index, attribute, frame) for index in subject.indexes]
    (draft,) = drafts_of(script, subject)
    if isinstance(subject, AnEffect):
        element = script.elements[subject.index]
        effect = element.effects[subject.number]
        value = getattr(effect, attribute)
        if value is None:
            return [_Value(of_effect(element, effect, attribute), draft, is_left_out=True)]
        return [_Value(value, draft)]
    value = of_film(script.animation, attribute)
    if value is None:
        return [_Value(draft.values.get(attribute, key.default), draft)]
    is_overruled = attribute == "duration" and "frames" in draft.values
    return [_Value(value, draft, is_left_out=is_overruled or attribute not in draft.values)]


def _value_in_element(script: Script, index: int, attribute: str, frame: int) -> _Value:
    element = script.elements[index]
    draft = script.drafts[index]
    if effect := effect_in_force(element, attribute, frame):
        if is_placing(attribute):
            return _Value(placing_value(element, attribute, frame), draft, changed_by=effect)
        return _Value(getattr(effect, attribute), draft, changed_by=effect)
    value = getattr(element.shape, attribute)
    if value is None:
        return _Value(of_shape(script.animation, element.shape, attribute), draft, is_left_out=True)
    if isinstance(element.shape, Camera) and attribute in Camera.ANCHOR:
        return _Value(value, draft, is_left_out=attribute not in draft.values)
    return _Value(value, draft)


def _can_take_out(script: Script, draft: Draft, key: Key) -> bool:
    is_written = draft.mentions(script.written_as(draft, key.attribute))
    return is_written and can_leave_out(draft, key.attribute)


def can_leave_out(draft: Draft, attribute: str) -> bool:
    """Return whether a block could do without a key, given its others."""
    if draft.block_type is Header:
        return attribute not in NEEDED_KEYS
    for key in keys_of(draft.block_type):
        alternatives = {key.attribute, *key.unless}
        if key.required and attribute in alternatives:
            return any(other in draft.values for other in alternatives - {attribute})
    return True
