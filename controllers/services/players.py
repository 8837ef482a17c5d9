"""Who is playing in this window, and who else plays on this computer."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.folders import data_folder
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.open_marks import OpenMark
from funfair.controllers.services.preferences import Preferences
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player, Presence, tidy_name
from funfair.models.players.roster import Roster
from funfair.models.storage.files import reason
from funfair.models.storage.store import ReadOnlyStore, Store
from funfair.models.text.problems import quoted

if TYPE_CHECKING:
    from funfair.models.players.standings import Standings
    from funfair.models.storage.records import RecordRules


class Players(QObject):
    """A window has one player for as long as it is open: to change players, it is built again.

    Attributes:
        changed: Emitted when a player has been added, altered or removed.
        roster: Everyone on this computer.
        current: The window's player.
        open_mark: Shows other windows who is playing in this one.
    """

    changed = Signal()

    def __init__(self, parent: QObject, roster: Roster, current: Player, notices: Notices) -> None:
        super().__init__(parent)
        self.roster = roster
        self.current = current
        self.open_mark = OpenMark(roster, current.number)
        self._notices = notices
        self._last_read = roster.player(current.number)

    @property
    def name(self) -> str:
        """The name, if any, that goes on the current player's replays, levels and packs."""
        return self.current.name

    def others(self) -> list[Player]:
        """Return the other players on the list."""
        return [player for player in self.roster.players() if player.number != self.current.number]

    def is_alone(self) -> bool:
        """Return whether the current player is the only one on the list."""
        return not self.others()

    def refresh(self) -> None:
        """Take up a name or a picture that another window has given the current player."""
        stored = self.roster.player(self.current.number)
        if stored != self._last_read and stored.presence is Presence.PRESENT:
            self._last_read = stored
            self.current = stored
            self.changed.emit()

    def store_of(self, other: Player) -> ReadOnlyStore:
        """Return another player's results, to look at."""
        return ReadOnlyStore(self.roster.store_path(other.number))

    def standings(self, record_rules: "RecordRules[Any]", own_store: Store) -> "Standings":
        """Return everyone's results in a game, to compare."""
        from funfair.models.players.standings import Standings  # start-up doesn't need it

        stores = {other: self.store_of(other) for other in self.others()}
        return Standings(record_rules, self.current, own_store, stores)

    def rename(self, typed: str) -> str:
        """Give the current player a name, or else return why they can't have it."""
        self.refresh()
        name = tidy_name(typed)
        if name == self.name:
            return ""
        refusal = self.roster.name_refusal(name, self.current.number)
        if not refusal:
            self.save(evolve(self.current, name=name))
        return refusal

    def add(self, name: str, picture: str, token: str = "") -> Player:
        """Make a new player, who starts with this one's language and sound. Raises `OSError`."""
        player = self.roster.add(name, picture, token)
        self.welcome(player)
        return player

    def welcome(self, player: Player) -> None:
        """Give a player who has just been made this one's language and sound."""
        preferences = Preferences(player.number)
        preferences.erase()  # they would be those of a player whose folder was deleted by hand
        preferences.start_like(Preferences(self.current.number))
        self.changed.emit()

    def save(self, player: Player) -> bool:
        """Keep a change to a player, or say why not. The current player has it until they quit."""
        failure = self.try_to_save(player)
        if failure:
            self._notices.tell(failure, Topic.NOT_SAVED)
            if player.number == self.current.number:
                self.current = player
                self.changed.emit()
        return not failure

    def try_to_save(self, player: Player) -> str:
        """Keep a change to a player, or else change nothing and return why."""
        try:
            player = self.roster.save(player)
        except OSError as error:
            message = tr("The change to {name} was not saved: {reason}.")
            return message.format(name=player.shown_name, reason=reason(error))
        if player.number == self.current.number:
            self.current = player
            self._last_read = player
        self.changed.emit()
        return ""


def starting_player(number: int | None = None) -> Player:
    """Return the player whom a window opens as: the one who is asked for, or else the last."""
    roster = _migrated_roster()
    player = roster.starting_player(Preferences().last_player if number is None else number)
    if not roster.players():  # which takes editing by hand
        with suppress(OSError):
            player = roster.save(player)
    return player


def player_called(name: str) -> Player:
    """Return the player who has a name, whatever its case. Raises `WrongCallError`."""
    roster = _migrated_roster()
    player = roster.named(tidy_name(name))
    if player is None:
        names = ", ".join(quoted(listed.shown_name) for listed in roster.players())
        message = tr("no player is called {name}; the players are {names}")
        raise WrongCallError(message.format(name=quoted(name), names=names))
    return player


def _migrated_roster() -> Roster:
    roster = Roster(data_folder(), Preferences().signature)
    with suppress(OSError):  # the next start tries again
        roster.migrate()
    return roster
