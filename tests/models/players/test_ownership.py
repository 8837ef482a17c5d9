"""Whose a progress file is, and making a player of it."""

import pytest
from attrs import evolve

from funfair.models.players.arrival import add_with_results
from funfair.models.players.ownership import Likeness, Match, match_of, supposed_owner
from funfair.models.players.player import Presence
from funfair.models.players.progress_file import Owner
from funfair.models.players.roster import Roster
from funfair.models.storage.store import BorrowedStore, ReadOnlyStore, Result

TOKEN = "0123456789abcdef"
RESULT = Result("crab", "easy", 5)


@pytest.fixture
def roster(home):
    return Roster(home)


def test_a_token_outranks_a_name_and_tells_namesakes_apart(roster):
    bo = roster.add("Bo", "owl")
    gone = roster.save(evolve(roster.add("Cy", "owl"), presence=Presence.REMOVED))
    assert match_of(Owner(name="Bo", token=gone.token), roster) == Match(gone, Likeness.TOKEN)
    assert match_of(Owner(name="bo", token=TOKEN), roster) == Match(bo, Likeness.NAMESAKE)
    assert match_of(supposed_owner(["BO"]), roster) == Match(bo, Likeness.NAME)
    assert match_of(supposed_owner(["Bo", "Cy"]), roster) is None
    assert match_of(Owner(), roster) is None  # though the first player has no name or token either


def test_a_new_player_comes_with_their_results(roster, home):
    roster.folder_of(2).mkdir(parents=True)  # as a killed window might leave it
    bo = add_with_results(roster, Owner(name="Bo", picture="owl", token=TOKEN), [RESULT])
    assert (roster.named("Bo"), bo.picture, bo.token) == (bo, "owl", TOKEN)
    assert ReadOnlyStore(roster.store_path(bo.number)).results("crab") == [RESULT]
    assert [path.name for path in home.iterdir()] == ["players"]


def test_a_failure_leaves_no_half_made_player(roster, home, monkeypatch):
    monkeypatch.setattr(BorrowedStore, "merge", lambda *_: None)
    with pytest.raises(OSError, match="can't be saved"):
        add_with_results(roster, Owner(name="Bo", picture="owl"), [RESULT])
    assert list(home.rglob("*")) == [home / "players"]
