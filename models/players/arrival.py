"""Makes a player who has results from the start."""

import shutil
from collections.abc import Iterable
from errno import EIO

from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player
from funfair.models.players.progress_file import Owner
from funfair.models.players.roster import Roster
from funfair.models.storage.store import BorrowedStore, Result


def add_with_results(roster: Roster, owner: Owner, results: Iterable[Result]) -> Player:
    """Add a player and all their results, or else raise `OSError` and add nobody.

    Being killed halfway leaves the player with no results, and importing again adds them.
    """
    player = roster.add(owner.name, owner.picture, owner.token)
    if BorrowedStore(roster.store_path(player.number)).merge(results) is None:
        shutil.rmtree(roster.folder_of(player.number))
        raise OSError(EIO, tr("the results can't be saved"))
    return player
