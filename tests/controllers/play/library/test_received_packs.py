"""What someone who was sent a pack or a replay is told, and what it costs them."""

import gc

import pytest
from attrs import evolve
from librarian import Librarian

from funfair.app import gui
from funfair.app.documents import open_document
from funfair.models.crab.ground import Ground
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start, Switch
from funfair.models.gravity.replay import KEYS, GravityReplay, recorded
from funfair.models.level.pack import Pack, advice_to_maker

# Its switch has no door.
ODD = GravityLevel(
    proof="R*9000",
    items=(Start(x=100, y=300), Orb(x=140, y=300), Switch(x=50, y=50)),
)


@pytest.fixture
def first_tab():
    return "gravity"


@pytest.fixture
def user(app):
    return Librarian(app, "gravity")


def write(path, levels):
    path.write_text(Pack.of(levels, "Odd", "Ada").to_text())
    return path


def test_advice_for_the_maker_is_not_shown_with_a_pack(user, tmp_path):
    path = write(tmp_path / "odd.pack", [ODD])
    assert len(open_document(path).warnings) == 1
    user.open(path)
    assert (user.sheet.status.text(), user.app.notice) == ("Proven: it can be finished.", "")


def test_nor_is_it_with_a_replay_but_it_is_with_the_level_itself(user, tmp_path):
    (tmp_path / "odd.replay").write_text(recorded(ODD, KEYS.parse("R*10")).to_text())
    assert len(open_document(tmp_path / "odd.replay").warnings) == 1
    user.open(tmp_path / "odd.replay")
    assert user.app.notice == ""
    (tmp_path / "odd.txt").write_text(ODD.to_text())
    user.open(tmp_path / "odd.txt")
    assert user.app.notice.startswith("odd.txt, line ")


def test_damage_is_told_among_the_advice(user, tmp_path):
    path = write(tmp_path / "odd.pack", [ODD])
    path.write_text(path.read_text() + "colour: red\n")
    user.open(path)
    assert "'colour' is not a key of Switch" in user.app.notice
    assert "more" not in user.app.notice


@pytest.mark.parametrize(
    ("ending", "is_told"),
    [("", False), ("Level\nbad: 1\nStart\nx: 99\ny: 99\nOrb\nx: 99\ny: 99\n", True)],
)
def test_more_advice_than_is_listed_hides_no_damage(user, tmp_path, ending, is_told):
    crowded = evolve(ODD, items=(*ODD.items, *ODD.items[-1:] * 1000))
    path = write(tmp_path / "odd.pack", [crowded])
    path.write_text(path.read_text() + ending)
    user.open(path)
    assert ("'bad' is not a key" in user.app.notice) if is_told else user.app.notice == ""


def test_a_pack_that_the_terminal_has_checked_is_read_afresh_for_the_window(tmp_path):
    assert gui._was_read_for_terminal(open_document(write(tmp_path / "odd.pack", [ODD])))


def test_the_makers_advice_names_the_level():
    plain = evolve(ODD, items=ODD.items[:2])
    assert advice_to_maker([plain]) == ""
    assert advice_to_maker([plain, ODD, evolve(plain, gold=5, silver=2)]) == (
        "In level 2 of the pack, this switch has no door with the link 'a'. "
        "And 1 more: 'funfair check' lists them."
    )


def test_past_the_limit_of_work_the_rest_is_unchecked_and_can_be_played(
    user, tmp_path, monkeypatch
):
    monkeypatch.setattr("funfair.models.level.pack.RESERVE", 60_000)
    monkeypatch.setattr(GravityReplay, "WORK_A_LEVEL", 0)
    user.open(write(tmp_path / "slow.pack", [ODD, evolve(ODD, proof="N*1000000"), ODD]))
    assert user.captions() == ["Proven", "Not checked", "Not checked"]
    assert "level 2 takes the pack's proofs past their limit of work" in user.app.notice
    user.click("Play")
    user.library.packs.show()
    assert not user.library.packs.checker.busy
    assert user.sheet.status.text() == "Its proofs are too long to check."


def test_playing_through_a_pack_keeps_nothing_of_the_levels_behind(app, tmp_path):
    user = Librarian(app, "crab")
    items = CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)
    user.open(
        write(tmp_path / "crab.pack", [CrabLevel(name=name, items=items) for name in "ABCDEF"])
    )
    counts = []
    for number in range(1, 7):
        user.click(f"{number}. ")
        user.library.packs.show()
        app.qtbot.wait(1)
        gc.collect()
        counts.append(sum(type(thing) is Ground for thing in gc.get_objects()))
    assert counts[-1] <= counts[1]


def test_the_maker_hears_what_players_will_not(home, user, tmp_path):
    (home / "levels/gravity").mkdir(parents=True, exist_ok=True)
    (home / "levels/gravity/odd.txt").write_text(ODD.to_text())
    user.go_to("My Levels")
    user.click("Make a pack")
    user.type(user.sheet.names.name, "Odd")
    user.app.will_save_to(tmp_path / "odd.pack")
    user.click("Prove and save")
    assert user.app.notice.startswith("In level 1 of the pack, this switch has no door")
