import json
from functools import cache
from pathlib import Path

import pytest

from funfair.app.cli import main
from funfair.app.documents import open_document
from funfair.models.gravity.replay import GravityReplay

LEVEL = "game: gravity\nname: {}\nStart\nx: 100\ny: 300\nOrb\nx: {}\ny: 300\n"
SEALED = LEVEL.format("Sealed", 700) + "Wall\nx: 400\ny: -10\nwidth: 40\nheight: 620\n"
BEACH = "game: crab\nStart\nx: 200\ny: 600\nOtter\nx: 1100\ny: 300\nBurrow\nx: 400\ny: 600\n"


@pytest.fixture(autouse=True)
def levels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "a": LEVEL.format("First", 400),
        "b": LEVEL.format("Second", 600),
        "sealed": SEALED,
        "beach": BEACH,
    }.items():
        Path(f"{name}.txt").write_text(text)


@cache
def pack_of_two_levels():
    """The bytes of a pack. Its levels are proven once, and each test gets a copy."""
    assert main(["pack", "two.pack", "a.txt", "b.txt", "--name", "Two", "--author", "Ada"]) == 0
    return Path("two.pack").read_bytes()


@pytest.fixture
def pack(capsys):
    Path("two.pack").write_bytes(pack_of_two_levels())
    capsys.readouterr()
    return Path("two.pack")


def inspect(path, capsys):
    capsys.readouterr()
    assert main(["inspect", str(path)]) == 0
    return json.loads(capsys.readouterr().out)


def line_of(path, start):
    return next(
        n for n, line in enumerate(path.read_text().splitlines(), 1) if line.startswith(start)
    )


def test_a_pack_holds_its_levels_in_order_and_all_are_proven(pack, capsys):
    levels = [{"name": "First", "proven": True}, {"name": "Second", "proven": True}]
    assert inspect(pack, capsys) == {
        "kind": "pack",
        "game": "gravity",
        "name": "Two",
        "levels": levels,
        "warnings": [],
    }
    assert (
        open_document(pack).value.levels[1].identity()
        == open_document(Path("b.txt")).value.identity()
    )


@pytest.mark.parametrize("level", ["beach.txt", "R11L-G22U-F21"])
def test_the_other_games_pack_too(level, capsys):
    assert main(["pack", "one.txt", level]) == 0
    assert inspect("one.txt", capsys)["levels"] == [{"name": "", "proven": True}]


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("sealed.txt", "sealed off"),
        ("beach.txt", "a Crab level"),
        ("no.txt", ""),
        ("two.pack", "not a level"),
    ],
)
def test_a_level_that_cannot_go_in_is_named_and_nothing_is_written(pack, other, cause, capsys):
    before = pack.read_bytes()
    assert main(["pack", str(pack), "a.txt", other]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"{other}: error:") and cause in said
    assert pack.read_bytes() == before


def test_a_pack_never_replaces_a_level_nor_an_export_a_pack(pack):
    assert main(["pack", "a.txt", "b.txt"]) == 2
    assert main(["solve", "a.txt", "--replay", str(pack)]) == 2
    assert main(["export", str(pack), "a.png"]) == 1


def test_a_levels_own_proof_is_used_if_it_wins_and_else_replaced():
    Path("own.txt").write_text(
        LEVEL.format("Own", 400).replace("Start", "proof: N*99 R*500\nStart")
    )
    Path("stale.txt").write_text(LEVEL.format("Stale", 400).replace("Start", "proof: L*5\nStart"))
    assert main(["pack", "out.pack", "own.txt", "stale.txt"]) == 0
    made = open_document(Path("out.pack")).value
    assert made.levels[0].proof == "N*99 R*500" and made.proven == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "start", "cause"),
    [
        ("x: 400\ny: 300", "x: 400\ny: 50", "proof", "doesn't win"),
        ("proof: ", "proof: Q*3 ", "proof", "can't be read"),
        ("proof: ", "proof: rules=7 ", "proof", "not a setting"),
        ("proof: ", "proof: N*9999999999 ", "proof", "limit"),
        ("proof: ", "# proof: ", "Level", "no proof"),
    ],
)
def test_a_proof_that_fails_warns_at_its_line(pack, old, new, start, cause, capsys):
    pack.write_text(pack.read_text().replace(old, new, 1))
    report = inspect(pack, capsys)
    assert [level["proven"] for level in report["levels"]] == [False, True]
    (warning,) = report["warnings"]
    assert warning["line"] == line_of(pack, start) and cause in warning["message"]
    assert main(["check", "--strict", str(pack)]) == 1


def test_a_pack_that_was_cut_between_levels_says_so(pack, capsys):
    pack.write_text(pack.read_text().rpartition("Level\n")[0])
    (warning,) = inspect(pack, capsys)["warnings"]
    assert warning == {
        "line": 5,
        "message": "'count' is 2, but the pack has 1: it was cut or edited",
    }


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (
            lambda text: text.replace("version: 1", "version: 2"),
            ":2: error: this file needs a newer",
        ),
        (lambda text: text.rpartition("Orb")[0], "error: the level has no Orb"),
        (lambda text: text.partition("Level")[0], "error: the pack has no 'Level'"),
        (lambda text: text + text[text.index("Level") :] * 500, "limit of 1,000 levels"),
        (lambda text: text.replace("gravity", "get-home", 1), "is not a game that has packs"),
    ],
)
def test_an_unusable_pack_says_why(pack, damage, said, capsys):
    pack.write_text(damage(pack.read_text()))
    assert main(["check", str(pack)]) == 1
    assert said in capsys.readouterr().err


def test_a_name_is_one_line_of_text():
    assert (
        main(["pack", "out.pack", "a.txt", "--name", "../x # y\nLevel\udcff", "--author", "a: b"])
        == 0
    )
    made = open_document(Path("out.pack"))
    assert (made.value.name, made.value.author, made.warnings) == ("../x # y Level?", "a: b", ())


def test_a_pack_that_is_too_much_work_is_neither_made_nor_opened(monkeypatch, capsys):
    Path("slow.txt").write_text(
        LEVEL.format("Slow", 400).replace("Start", "proof: N*800 R*200\nStart")
    )
    assert main(["pack", "made.pack", *["slow.txt"] * 5]) == 0
    monkeypatch.setattr("funfair.models.level.pack.RESERVE", 60_000)
    monkeypatch.setattr(GravityReplay, "WORK_A_LEVEL", 0)
    refusal = "level 3, 'Slow', takes the pack's proofs past their limit of work"
    assert main(["pack", "refused.pack", *["slow.txt"] * 5]) == 1
    assert refusal in capsys.readouterr().err and not Path("refused.pack").exists()
    assert main(["check", "made.pack"]) == 1
    assert f"error: {refusal}" in capsys.readouterr().err


def test_a_wrong_fewest_in_a_pack_warns_at_its_line(capsys):
    Path("nuts.txt").write_text("game: noisettes\nposition: R11L-G22U-F21\nfewest: 2\n")
    assert main(["pack", "nuts.pack", "R11L-G22U-F21", "nuts.txt"]) == 0
    assert capsys.readouterr().err.count("'fewest' is 2") == 1
    (warning,) = inspect("nuts.pack", capsys)["warnings"]
    assert warning == {
        "line": line_of(Path("nuts.pack"), "fewest"),
        "message": "'fewest' is 2, but the shortest win takes 3 moves",
    }


@pytest.mark.parametrize("level", [LEVEL.format("Timed", 400), BEACH])
def test_a_medal_that_cannot_be_earned_warns_in_a_level_and_in_its_pack(level, capsys):
    Path("timed.txt").write_text(level.replace("Start", "gold: 9\nsilver: 9\nbronze: 5\nStart"))
    assert main(["pack", "timed.pack", "timed.txt"]) == 0
    for path in (Path("timed.txt"), Path("timed.pack")):
        (warning,) = inspect(path, capsys)["warnings"]
        assert warning["line"] == line_of(path, "bronze")
        assert warning["message"].startswith("'bronze' can't be earned")


@pytest.mark.parametrize(
    "level", [LEVEL.format("Stale", 400), BEACH, "game: noisettes\nposition: R11L-G22U-F21\n"]
)
def test_a_lone_levels_proof_is_run_by_check(level, capsys):
    Path("stale.txt").write_text(level.replace("\n", "\nproof: N*5\n", 1))
    assert main(["check", "--strict", "stale.txt"]) == 1
    said = capsys.readouterr().err
    assert "stale.txt:2: warning: the level is unproven: its proof doesn't win it" in said


def test_check_tells_of_a_levels_faults_in_a_pack(capsys):
    Path("odd.txt").write_text(LEVEL.format("Odd", 400) + "Switch\nx: 50\ny: 50\n")
    assert main(["pack", "odd.pack", "odd.txt"]) == 0
    (warning,) = inspect("odd.pack", capsys)["warnings"]
    assert warning["message"] == "this switch has no door with the link 'a'"
