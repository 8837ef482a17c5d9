"""A player: a name and a picture."""

import unicodedata
from enum import StrEnum

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.text.lines import cleaned

FIRST_PLAYER = 1
LONGEST_NAME = 40

PICTURES = (
    "balloon",
    "crab",
    "squirrel",
    "otter",
    "ghost",
    "pip",
    "owl",
    "frog",
    "star",
    "rocket",
    "flower",
    "horse",
)
"""The pictures to choose from, which are in `resources/players`. Once released, a name stays."""


class Presence(StrEnum):
    """Whether a player is on the list."""

    PRESENT = "present"
    REMOVED = "removed"  # everything of theirs is kept, so they can be brought back
    ERASED = "erased"  # only their number is left, so that it is never given out again


@frozen(kw_only=True)
class Player:
    """Someone who plays on this computer.

    Attributes:
        number: What their folder and preferences are kept under. It never changes.
        name: What goes on their replays, levels and packs. Someone who plays alone needs none.
        picture: One of `PICTURES`.
        token: Random digits that go with their results, to tell them from a namesake elsewhere.
    """

    number: int
    name: str = ""
    picture: str = PICTURES[0]
    token: str = ""
    presence: Presence = Presence.PRESENT

    @property
    def shown_name(self) -> str:
        """The player's name, or else what to call them."""
        return self.name or tr("Player {}").format(self.number)


def tidy_name(typed: str) -> str:
    """Return a typed name as it is kept."""
    text = typed.encode(errors="ignore").decode()  # no file can hold half of a surrogate pair
    return cleaned(cleaned(text)[:LONGEST_NAME])


def name_key(name: str) -> str:
    """Return what is the same in two spellings of a name that differ in case, spaces or coding."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
