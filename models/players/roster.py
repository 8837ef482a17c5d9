"""The players on this computer, each with a folder of their own.

A player's folder holds their card (`player.json`), their store and their recovery copies. The first
player's folder is Funfair's own, so all that was stored before there were players is theirs without
a byte being moved. There is no list of players, for two windows to overwrite or for damage to lose.
"""

import json
import os
import re
import shutil
from itertools import count
from pathlib import Path
from typing import Any, TypeGuard

from attrs import evolve, frozen

from funfair.models.i18n.translation import tr
from funfair.models.players.player import (
    FIRST_PLAYER,
    LONGEST_NAME,
    PICTURES,
    Player,
    Presence,
    name_key,
    tidy_name,
)
from funfair.models.storage.files import write_atomically

PLAYER_VERSION = 1
CARD_NAME = "player.json"
STORE_NAME = "progress.sqlite3"
RECOVERY_FOLDER = "recovery"

# A store, its journal, and any copy that was set aside.
_STORE_FILES = "progress*.sqlite3*"
_FOLDER_NAME = re.compile(r"[1-9][0-9]{0,5}")
_PLAYERS_FOLDER = "players"
_TOKEN_BYTES = 8


@frozen
class Roster:
    """Reads the disk for each question, as another window may have changed it.

    Attributes:
        old_signature: The user's name from before there were players. It is the first player's,
            until they have a card.
    """

    data_folder: Path
    old_signature: str = ""

    def migrate(self) -> None:
        """Put the old signature on the first player's card, in one write. Raises `OSError`."""
        if self.old_signature and not self.has_card(FIRST_PLAYER):
            self.save(self.player(FIRST_PLAYER))

    def players(self, presence: Presence = Presence.PRESENT) -> list[Player]:
        """Return the players on the list, or those who were removed, in the order they came."""
        everyone = [self.player(number) for number in self._numbers()]
        return [player for player in everyone if player.presence is presence]

    def player(self, number: int) -> Player:
        """Return a player. Whatever their card lacks has its default, so damage hides nobody."""
        card = self._card(number)
        name = card.get("name")
        if number == FIRST_PLAYER and not self.has_card(number):
            name = self.old_signature
        picture = card.get("picture")
        token = card.get("token")
        presence = card.get("presence")
        return Player(
            number=number,
            name=tidy_name(name) if isinstance(name, str) else "",
            picture=picture if picture in PICTURES else PICTURES[0],
            token=token if is_token(token) else "",
            presence=Presence(presence) if presence in list(Presence) else Presence.PRESENT,
        )

    def named(self, name: str) -> Player | None:
        """Return the player on the list who has a name, whatever its case."""
        for player in self.players():
            if name_key(player.shown_name) == name_key(name):
                return player
        return None

    def starting_player(self, last_number: int) -> Player:
        """Return the player whom a window opens as: the last one, or else the first on the list."""
        players = self.players()
        for player in players:
            if player.number == last_number:
                return player
        if players:
            return players[0]
        return evolve(self.player(FIRST_PLAYER), presence=Presence.PRESENT)

    def name_refusal(self, name: str, number: int | None = None) -> str:
        """Say why a player, or without a number a new one, can't have a name. Empty if they can."""
        others = [player for player in self.players() if player.number != number]
        if not name:
            return tr("Each player needs a name.") if others else ""
        for other in others:
            if name_key(other.shown_name) == name_key(name):
                return tr("There is already a player called {}.").format(other.shown_name)
        return ""

    def unused_name(self, name: str) -> str:
        """Return a name as it is, or with a number after it if a player on the list has it."""
        taken = {name_key(player.shown_name) for player in self.players()}
        unused = name
        number = 1
        while name_key(unused) in taken:
            number += 1
            ending = f" {number}"
            unused = name[: LONGEST_NAME - len(ending)] + ending
        return unused

    def unused_picture(self, wanted: str = "") -> str:
        """Return a picture that the fewest players have: the one wanted, or else the first."""
        taken = [player.picture for player in self.players()]
        pictures = (wanted, *PICTURES) if wanted else PICTURES
        return min(pictures, key=taken.count)

    def add(self, name: str, picture: str, token: str = "") -> Player:
        """Make a new player, whose number nobody has had. Raises `OSError`."""
        (self.data_folder / _PLAYERS_FOLDER).mkdir(parents=True, exist_ok=True)
        for number in count(FIRST_PLAYER + 1):
            try:
                self.folder_of(number).mkdir()
            except FileExistsError:
                continue  # the number is taken, perhaps by another window just now
            break
        return self.save(Player(number=number, name=name, picture=picture, token=token))

    def save(self, player: Player) -> Player:
        """Write a player's card, and return the player with their token. Raises `OSError`."""
        if not player.token:
            player = evolve(player, token=new_token())
        before = self.player(player.number)
        # A key or a picture that a later release added stays, as only what has changed is written.
        card = self._card(player.number)
        card.setdefault("version", PLAYER_VERSION)
        for key in ("name", "picture", "token", "presence"):
            if key not in card or getattr(player, key) != getattr(before, key):
                card[key] = getattr(player, key)
        self._write_card(player.number, card)
        return player

    def erase(self, number: int) -> None:
        """Delete a player's store, recovery copies and name, and nothing shared. Raises `OSError`.

        The card goes last, so a player who is only partly erased is still there to erase again.
        """
        folder = self.folder_of(number)
        for path in list(folder.glob(_STORE_FILES)):
            path.unlink(missing_ok=True)
        if (folder / RECOVERY_FOLDER).exists():
            shutil.rmtree(folder / RECOVERY_FOLDER)
        self._write_card(number, {"version": PLAYER_VERSION, "presence": Presence.ERASED})

    def has_card(self, number: int) -> bool:
        """Return whether a player's card has ever been written."""
        return os.path.lexists(self.folder_of(number) / CARD_NAME)

    def folder_of(self, number: int) -> Path:
        """Return the folder of all that is a player's own."""
        if number == FIRST_PLAYER:
            return self.data_folder
        return self.data_folder / _PLAYERS_FOLDER / str(number)

    def store_path(self, number: int) -> Path:
        """Return where a player's results and games in progress are kept."""
        return self.folder_of(number) / STORE_NAME

    def files_in_use(self) -> list[Path]:
        """Return every player's card, store and journal, which no save may replace."""
        files = []
        for number in self._numbers():
            folder = self.folder_of(number)
            files += [folder / CARD_NAME, *folder.glob(_STORE_FILES)]
        return files

    def _numbers(self) -> list[int]:
        """Return every player's number. A folder that a killed window left empty is nobody's."""
        numbers = {FIRST_PLAYER}
        for file_name in (CARD_NAME, STORE_NAME):
            for path in self.data_folder.glob(f"{_PLAYERS_FOLDER}/*/{file_name}"):
                if _FOLDER_NAME.fullmatch(path.parent.name):
                    numbers.add(int(path.parent.name))
        return sorted(numbers)

    def _card(self, number: int) -> dict[str, Any]:
        try:
            card = json.loads((self.folder_of(number) / CARD_NAME).read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return card if isinstance(card, dict) else {}

    def _write_card(self, number: int, card: dict[str, Any]) -> None:
        folder = self.folder_of(number)
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / CARD_NAME, json.dumps(card, indent=1).encode())


def is_token(value: object) -> TypeGuard[str]:
    """Return whether a value from a file is a player's token."""
    return isinstance(value, str) and re.fullmatch(r"[0-9a-f]{16}", value) is not None


def new_token() -> str:
    """Return a token that no other player has."""
    return os.urandom(_TOKEN_BYTES).hex()
