import json

import pytest

from funfair.models.players.credit import credit_for
from funfair.models.players.level_makers import LevelMakers, Making
from funfair.models.players.player import Player

ADA = Player(number=1, name="Ada")
BO = Player(number=2, name="Bo")
BOS = Making(owner=2, maker=2, signed="Bobby")
RECEIVED = Making(owner=2)
COPIED = Making(owner=1, maker=2, signed="Bobby")


@pytest.fixture
def makers(tmp_path):
    (tmp_path / "crab").mkdir()
    (tmp_path / "crab" / "old.txt").touch()
    return LevelMakers(tmp_path / "crab", "Ada L")


def test_earlier_levels_are_the_first_players_but_not_a_file_put_there_later(makers):
    earlier = {"old.txt": Making(owner=1, maker=1, signed="Ada L")}
    assert makers.makings() == earlier
    (makers.folder / "new.txt").touch()
    makers.note(makers.folder / "new.txt", RECEIVED)
    (makers.folder / "by hand.txt").touch()
    assert makers.makings() == {**earlier, "new.txt": RECEIVED}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 9999,
        '{"version": 1}',
        '{"version": 1, "levels": {"old.txt": {"owner": []}}}',
    ],
    ids=range(5),
)
def test_a_damaged_record_credits_nobody_and_is_begun_again(makers, text):
    makers.folder.with_suffix(".makers").write_text(text)
    assert makers.makings() == {}
    makers.note(makers.folder / "new.txt", BOS)
    assert makers.makings() == {"new.txt": BOS}


def test_a_newer_or_unreadable_record_is_left_alone(makers):
    record = makers.folder.with_suffix(".makers")
    text = json.dumps({"version": 2, "levels": {"old.txt": {"owner": 2}}})
    record.write_text(text)
    makers.note(makers.folder / "new.txt", BOS)
    assert (makers.makings(), record.read_text()) == ({}, text)
    record.unlink()
    record.mkdir()
    assert makers.makings() == {}


@pytest.mark.parametrize(
    ("author", "making", "players", "words", "pictured"),
    [
        ("Bobby", BOS, [ADA, BO], "by Bo", BO),
        ("", BOS, [ADA, BO], "by Bo", BO),
        ("bo", BOS, [ADA, BO], "by Bo", BO),
        ("Gran", BOS, [ADA, BO], "by Gran", None),
        ("Bobby", BOS, [ADA], "by Bobby", None),
        ("", RECEIVED, [ADA, BO], "added by Bo", None),
        ("Ada", RECEIVED, [ADA, BO], "by Ada", None),
        ("Zed", RECEIVED, [BO], "by Zed", None),
        ("Bobby", COPIED, [ADA, BO], "Ada, after Bo", ADA),
        ("Ada", COPIED, [ADA, BO], "by Ada", ADA),
    ],
)
def test_a_credit_names_the_maker_as_far_as_that_is_known(author, making, players, words, pictured):
    credit = credit_for(author, making, players)
    assert (credit.words, credit.player) == (words, pictured)


@pytest.mark.parametrize(
    ("author", "making", "players"),
    [("Bobby", BOS, [BO]), ("Bo", None, [BO]), ("", RECEIVED, [BO]), ("", None, [ADA, BO])],
)
def test_there_is_no_credit_that_would_tell_nothing(author, making, players):
    assert credit_for(author, making, players) is None
