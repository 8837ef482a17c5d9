"""What is waiting in the store to be continued, as the fairground lists it."""

import re
from datetime import date
from typing import Any

from attrs import frozen

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr

RUN_SLOT = "run/"
"""What comes before a level's board, in the name of the slot that keeps a run at it."""


@frozen
class Waiting:
    """Something unfinished.

    Attributes:
        slot: Where its game keeps it in the store.
        title: What the player knows it by.
        day: The day whose challenge it is, if it is one.
    """

    slot: str
    title: str
    day: date | None = None


def first_value(text: Any, key: str) -> str:
    """Return a key's first value in a kept text, without loading its game to read all of it."""
    found = re.search(rf"^[ \t]*{key}: (.*)$", str(text), re.MULTILINE)
    return found[1].strip() if found else ""


def waiting_level(slot: str, text: Any) -> Waiting:
    """Return a level that is waiting, given its text or that of a run at it."""
    name = first_value(text, "name")
    return Waiting(slot, shown_name(name) if name else tr("A level"))


def waiting_run(slot: str, kept: Any) -> Waiting | None:
    """Return the run in a slot, if it holds one. A run's speed and origin have slots beside it."""
    if slot.startswith(RUN_SLOT) and " " not in slot:
        return waiting_level(slot, kept)
    return None


def challenge_day(kept: Any, origin_beside: Any) -> date | None:
    """Return the day whose challenge a slot holds. An attempt holds its origin; a run doesn't."""
    from funfair.models.play.stored_origin import StoredOrigin  # slow, and only for a waiting game

    saved = kept.get("origin") if isinstance(kept, dict) else origin_beside
    origin = StoredOrigin.from_json(saved)
    return origin.daily.day if origin and origin.daily else None
