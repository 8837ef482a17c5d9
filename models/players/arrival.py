"""Makes a player who has results from the start, wholly or not at all."""

from collections.abc import Iterable
from errno import EIO
from pathlib import Path
from tempfile import TemporaryDirectory

from funfair.models.i18n.translation import tr
from funfair.models.players.player import FIRST_PLAYER, Player
from funfair.models.players.progress_file import Owner
from funfair.models.players.roster import Roster
from funfair.models.storage.store import BorrowedStore, Result


def add_with_results(roster: Roster, owner: Owner, results: Iterable[Result]) -> Player:
    """Fill a folder out of sight, and then move it among the players'. Raises `OSError`."""
    roster.data_folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".import-", dir=roster.data_folder) as scratch:
        draft = Roster(Path(scratch, "player"))  # whose first player's folder is that folder
        draft.save(
            Player(number=FIRST_PLAYER, name=owner.name, picture=owner.picture, token=owner.token)
        )
        if BorrowedStore(draft.store_path(FIRST_PLAYER)).merge(results) is None:
            raise OSError(EIO, tr("the results can't be saved"))
        return roster.adopt(draft.data_folder)
