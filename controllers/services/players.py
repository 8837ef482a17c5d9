"""Who is playing in this window, and who else plays on this computer."""

from contextlib import suppress

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.folders import data_folder
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.preferences import Preferences
from funfair.models.i18n.translation import tr
from funfair.models.players.player import FIRST_PLAYER, Player, tidy_name
from funfair.models.players.roster import Roster
from funfair.models.storage.files import reason
from funfair.models.storage.store import ReadOnlyStore


class Players(QObject):
    """A window has one player for as long as it is open: to change players, it is built again.

    Attributes:
        changed: Emitted when a player has been added, altered or removed.
        roster: Everyone on this computer.
        current: The window's player.
    """

    changed = Signal()

    def __init__(self, parent: QObject, roster: Roster, current: Player, notices: Notices) -> None:
        super().__init__(parent)
        self.roster = roster
        self.current = current
        self._notices = notices

    @property
    def name(self) -> str:
        """The name, if any, that goes on the current player's replays, levels and packs."""
        return self.current.name

    def others(self) -> list[Player]:
        """Return the other players on the list."""
        return [player for player in self.roster.players() if player.number != self.current.number]

    def store_of(self, other: Player) -> ReadOnlyStore:
        """Return another player's results, to look at."""
        return ReadOnlyStore(self.roster.store_path(other.number))

    def rename(self, typed: str) -> str:
        """Give the current player a name, or else return why they can't have it."""
        name = tidy_name(typed)
        refusal = self.roster.name_refusal(name, self.current.number)
        if not refusal and name != self.name:
            self.save(evolve(self.current, name=name))
        return refusal

    def add(self, name: str, picture: str, token: str = "") -> Player:
        """Make a new player, who starts with this one's language and sound. Raises `OSError`."""
        player = self.roster.add(name, picture, token)
        Preferences(player.number).start_like(Preferences(self.current.number))
        self.changed.emit()
        return player

    def save(self, player: Player) -> bool:
        """Keep a change to a player, or say why not. The current player has it until they quit."""
        is_saved = True
        try:
            player = self.roster.save(player)
        except OSError as error:
            message = tr("The change to {name} was not saved: {reason}.")
            self._notices.tell(
                message.format(name=player.shown_name, reason=reason(error)), Topic.NOT_SAVED
            )
            is_saved = False
        if player.number == self.current.number:
            self.current = player
        self.changed.emit()
        return is_saved


def starting_player(number: int | None = None) -> Player:
    """Return the player whom a window opens as: the one who is asked for, or else the last."""
    roster = Roster(data_folder())
    shared = Preferences()
    first = _first_player(roster, shared.signature)
    player = roster.starting_player(shared.last_player if number is None else number)
    if player.number == FIRST_PLAYER:
        return evolve(player, name=first.name)
    return player


def _first_player(roster: Roster, signature: str) -> Player:
    """Return the first player, who takes the name that Preferences held before there were players.

    This is the whole migration. It is one atomic write, and is tried again until that succeeds.
    """
    first = roster.player(FIRST_PLAYER)
    if signature and not roster.has_card(FIRST_PLAYER):
        first = evolve(first, name=tidy_name(signature))
        with suppress(OSError):
            roster.save(first)
    return first
