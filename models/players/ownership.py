"""Which player on this computer, if any, a progress file belongs to."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from funfair.models.players.player import Player, Presence, name_key
from funfair.models.players.progress_file import Owner
from funfair.models.players.roster import Roster


class Likeness(Enum):
    """Why a file may be a player's."""

    TOKEN = auto()  # it is theirs, whatever they are called now
    NAME = auto()  # it has their name, and no token to say otherwise
    NAMESAKE = auto()  # their name and another token: someone else, or they on another computer


@frozen
class Match:
    """A player, who may have been removed, whose file this may be."""

    player: Player
    likeness: Likeness


def supposed_owner(names: Sequence[str]) -> Owner:
    """Return the owner of a file that records none. Several names tell nothing."""
    return Owner(name=names[0]) if len(names) == 1 else Owner()


def match_of(owner: Owner, roster: Roster) -> Match | None:
    """Return the player with the owner's token, or else name. The removed are looked at last."""
    players = roster.players() + roster.players(Presence.REMOVED)
    for player in players:
        if owner.token and player.token == owner.token:
            return Match(player, Likeness.TOKEN)
    for player in players:
        if owner.name and name_key(player.name) == name_key(owner.name):
            return Match(player, Likeness.NAMESAKE if owner.token else Likeness.NAME)
    return None
