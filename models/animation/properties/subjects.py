"""What the properties panel can be about: the film, some elements, or an effect."""

from typing import assert_never

from attrs import frozen

from funfair.models.animation.editing.script import Script
from funfair.models.animation.header import Header
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block


@frozen
class TheFilm:
    """The film itself, whose keys are its header's."""


@frozen
class SomeElements:
    """One element or several, by their indexes."""

    indexes: tuple[int, ...]


@frozen
class AnEffect:
    """An effect, by its element's index and its own number in that element."""

    index: int
    number: int


Subject = TheFilm | SomeElements | AnEffect


def drafts_of(script: Script, subject: Subject) -> list[Draft]:
    """Return a subject's blocks as they are written."""
    match subject:
        case TheFilm():
            return [script.reader.header]
        case SomeElements(indexes):
            return [script.drafts[index] for index in indexes]
        case AnEffect(index, number):
            return [script.effect_drafts(index)[number]]
        case _:
            assert_never(subject)


def block_types_of(script: Script, subject: Subject) -> list[type[Block]]:
    """Return the type of each of a subject's blocks."""
    if isinstance(subject, TheFilm):
        return [Header]
    return [draft.block_type for draft in drafts_of(script, subject)]
