"""Adds the players of one data folder, and all that they have, to those of another."""

import hashlib
from itertools import count, product
from pathlib import Path

from attrs import evolve

from funfair.models.players.level_makers import LevelMakers
from funfair.models.players.player import FIRST_PLAYER, Player, Presence, name_key
from funfair.models.players.roster import CARD_NAME, RECOVERY_FOLDER, STORE_NAME, Roster
from funfair.models.storage.merging import Merger

_TOKEN_LENGTH = 16


class RosterMerger:
    """Merges two data folders. Doing so again, after being cut short, adds nothing twice.

    Attributes:
        numbers: The new number of each player, by their old one.
        spares: The removed players that were made to hold progress that had no place.
    """

    def __init__(self, source: Roster, target: Roster, files: Merger) -> None:
        self.numbers: dict[int, int] = {}
        self.spares: list[Player] = []
        self._source = source
        self._target = target
        self._files = files

    def run(self) -> None:
        """Copy everything but the preferences. Raises `OSError`."""
        self._source.migrate()
        self._target.migrate()
        players = _everyone(self._source)
        pairs = _pairs(players, _everyone(self._target))
        for player in players:
            self.numbers[player.number] = self._add_card(player, pairs.get(player))
        self._add_levels()
        packs = self._source.data_folder / "packs"
        self._files.add_folder(packs, self._target.data_folder / "packs")
        for player in players:  # last, as recovery copies refer to levels and packs
            self._add_belongings(player)

    def _add_card(self, player: Player, same: Player | None) -> int:
        """Make sure that a player is in the target, and return their number there."""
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
        self._tell_from_namesake(self._target.player(number))
        return number

    def _tell_from_namesake(self, player: Player) -> None:
        is_listed_by_name = player.name and player.presence is Presence.PRESENT
        if is_listed_by_name and self._target.name_refusal(player.name, player.number):
            self._target.save(evolve(player, name=self._target.unused_name(player.name)))

    def _add_levels(self) -> None:
        """Copy My Levels. A record of makers can't be copied, as numbers and file names change."""
        source = self._source.data_folder / "levels"
        target = self._target.data_folder / "levels"
        records = []
        for folder in sorted(source.glob("*/")):
            incoming = LevelMakers(folder, self._source.old_signature)
            kept = LevelMakers(target / folder.name, self._target.old_signature)
            are_all_first_players = not (incoming.path.exists() or kept.path.exists())
            if not (are_all_first_players and self.numbers[FIRST_PLAYER] == FIRST_PLAYER):
                self._add_with_makers(incoming, kept)
            records.append(incoming.path)
        self._files.add_folder(source, target, but_for=records)

    def _add_with_makers(self, incoming: LevelMakers, kept: LevelMakers) -> None:
        makings = {
            name: making for name, making in kept.makings().items() if (kept.folder / name).exists()
        }
        kept.folder.mkdir(parents=True, exist_ok=True)
        kept.replace(makings)  # first, as without a record any new level is the first player's
        self._files.add_folder(incoming.folder, kept.folder)
        for name, making in incoming.makings().items():
            place = self._files.place_of(incoming.folder / name)
            if place is not None and making.owner in self.numbers:
                owner = self.numbers[making.owner]
                maker = None if making.maker is None else self.numbers.get(making.maker)
                makings.setdefault(place.name, evolve(making, owner=owner, maker=maker))
        kept.replace(makings)

    def _free_number(self, wanted: int) -> int:
        return next(
            number
            for number in count(wanted)
            if not self._target.has_card(number) and not self._target.store_path(number).exists()
        )

    def _add_belongings(self, player: Player) -> None:
        source = self._source.folder_of(player.number)
        target = self._target.folder_of(self.numbers[player.number])
        self._files.add_recovery_copies(source / RECOVERY_FOLDER, target / RECOVERY_FOLDER)
        for path in sorted(source.glob("progress?*.sqlite3")):  # stores that were set aside
            self._files.add_file(path, target / path.name)
        store = source / STORE_NAME
        if store.exists() and not self._files.add_store(store, target / STORE_NAME):
            self._add_spare(self._target.player(self.numbers[player.number]), store)

    def _add_spare(self, owner: Player, store: Path) -> None:
        """Keep a whole store as a removed player, who can be brought back to play it."""
        token = hashlib.sha256(store.read_bytes()).hexdigest()[:_TOKEN_LENGTH]
        spare = Player(number=0, token=token, presence=Presence.REMOVED)
        same = _pairs([spare], _everyone(self._target)).get(spare)
        if same is None:
            number = self._free_number(FIRST_PLAYER + 1)
            name = f"{owner.name} ({number})" if owner.name else ""
            same = self._target.save(evolve(spare, number=number, name=name, picture=owner.picture))
        self._files.add_store(store, self._target.store_path(same.number))
        self.spares.append(same)


def _everyone(roster: Roster) -> list[Player]:
    players = [player for presence in Presence for player in roster.players(presence)]
    return sorted(players, key=lambda player: player.number)


def _pairs(players: list[Player], others: list[Player]) -> dict[Player, Player]:
    """Find players among the others, the surest first. No two are taken for the same one."""
    pairs: dict[Player, Player] = {}
    for are_same in (_share_token, _share_name, _are_first_and_one_is_nameless):
        for player, other in product(players, others):
            if player not in pairs and other not in pairs.values() and are_same(player, other):
                pairs[player] = other
    return pairs


def _share_token(player: Player, other: Player) -> bool:
    would_be_hidden = other.presence is Presence.ERASED and player.presence is not Presence.ERASED
    return bool(player.token) and player.token == other.token and not would_be_hidden


def _share_name(player: Player, other: Player) -> bool:
    is_same_name = bool(player.name) and name_key(player.name) == name_key(other.name)
    return is_same_name and _are_listed(player, other)


def _are_first_and_one_is_nameless(player: Player, other: Player) -> bool:
    are_first = player.number == other.number == FIRST_PLAYER
    return are_first and _are_listed(player, other) and not (player.name and other.name)


def _are_listed(player: Player, other: Player) -> bool:
    return player.presence is Presence.PRESENT and other.presence is Presence.PRESENT
