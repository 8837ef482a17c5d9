"""Adds the players of one data folder, and all that they have, to those of another."""

import hashlib
from itertools import count
from pathlib import Path

from attrs import evolve

from funfair.models.players.player import FIRST_PLAYER, Player, Presence, name_key
from funfair.models.players.roster import CARD_NAME, STORE_NAME, Roster
from funfair.models.storage.merging import Merger

_TOKEN_LENGTH = 16


class RosterMerger:
    """Merges two data folders. Doing so again, after being cut short, adds nothing twice.

    Attributes:
        numbers: The new number of each player, by their old one.
        spares: The removed players that were made to hold games in progress that had no place.
    """

    def __init__(self, source: Roster, target: Roster, files: Merger) -> None:
        self.numbers: dict[int, int] = {}
        self.spares: list[Player] = []
        self._source = source
        self._target = target
        self._files = files

    def run(self) -> None:
        """Copy everything but the preferences. Raises `OSError`."""
        for shared in ("levels", "packs"):  # first, as recovery copies refer to them
            folder = self._source.data_folder / shared
            self._files.add_folder(folder, self._target.data_folder / shared)
        for player in _everyone(self._source):
            self.numbers[player.number] = self._add_card(player)
            self._add_belongings(player)

    def _add_card(self, player: Player) -> int:
        """Make sure that a player is in the target, and return their number there."""
        same = self._same_player(player)
        if same is None:
            if not player.token:
                self._source.save(player)  # which gives them one, to be known by at a second try
            number = self._free_number(player.number)
        else:
            number = same.number
        if self._source.has_card(player.number) and not self._target.has_card(number):
            card = self._source.folder_of(player.number) / CARD_NAME
            self._files.add_file(card, self._target.folder_of(number) / CARD_NAME)
        elif same is not None and player.name and not same.name:
            self._target.save(evolve(same, name=player.name))
        return number

    def _same_player(self, player: Player) -> Player | None:
        """Find a player by their token or their name. A nameless first player is the other's."""
        for other in _everyone(self._target):
            would_be_hidden = (
                other.presence is Presence.ERASED and player.presence != other.presence
            )
            if player.token and player.token == other.token and not would_be_hidden:
                return other
        if player.presence is not Presence.PRESENT:
            return None
        for other in self._target.players():
            if player.name and name_key(player.name) == name_key(other.name):
                return other
        first = self._target.player(FIRST_PLAYER)
        are_both_first = player.number == FIRST_PLAYER and first.presence is Presence.PRESENT
        if are_both_first and not (player.name and first.name):
            return first
        return None

    def _free_number(self, wanted: int) -> int:
        return next(
            number
            for number in count(wanted)
            if not self._target.has_card(number) and not self._target.store_path(number).exists()
        )

    def _add_belongings(self, player: Player) -> None:
        source = self._source.folder_of(player.number)
        target = self._target.folder_of(self.numbers[player.number])
        self._files.add_recovery_copies(source / "recovery", target / "recovery")
        for path in sorted(source.glob("progress?*.sqlite3")):  # stores that were set aside
            self._files.add_file(path, target / path.name)
        store = source / STORE_NAME
        if store.exists() and not self._files.add_store(store, target / STORE_NAME):
            self._add_spare(self._target.player(self.numbers[player.number]), store)

    def _add_spare(self, owner: Player, store: Path) -> None:
        """Keep a whole store as a removed player, who can be brought back to finish its games."""
        token = hashlib.sha256(store.read_bytes()).hexdigest()[:_TOKEN_LENGTH]
        spare = Player(number=0, token=token, presence=Presence.REMOVED)
        same = self._same_player(spare)
        if same is None:
            number = self._free_number(FIRST_PLAYER + 1)
            name = f"{owner.name} ({number})" if owner.name else ""
            same = self._target.save(evolve(spare, number=number, name=name, picture=owner.picture))
        self._files.add_store(store, self._target.store_path(same.number))
        self.spares.append(same)


def _everyone(roster: Roster) -> list[Player]:
    players = [player for presence in Presence for player in roster.players(presence)]
    return sorted(players, key=lambda player: player.number)
