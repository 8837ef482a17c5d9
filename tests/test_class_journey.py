"""The page "A class" of the manual: a teacher, and three pupils on two other computers."""

import csv
import json

import pytest
from builder import Builder
from driver import AS_IT_WOULD
from librarian import Librarian
from teacher import Teacher
from who import Who

from funfair.app.cli import main
from funfair.models.realtime.stopwatch import stopwatch_time

LEVELS = ["Near", "Far"]
TICKS_PER_SECOND = 120

pytestmark = [pytest.mark.every_version, pytest.mark.qt_log_ignore("^This plugin does not support")]


@pytest.fixture
def post(tmp_path):
    """The folder through which files go from one computer to another."""
    folder = tmp_path / "post"
    folder.mkdir()
    return folder


@pytest.fixture
def sit_at(launch, monkeypatch, tmp_path, post):
    def open_window(computer, player=None):
        monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / computer))
        app = launch(AS_IT_WOULD, player=player)
        app.services.files.choose_file_to_save = lambda _, suggested: post / suggested
        return app

    return open_window


def make_pack(app):
    maker = Builder(app, "gravity")
    maker.save_open_rooms(LEVELS, step=200)
    maker.my_levels()
    library = Librarian(app, "gravity")
    library.click("Make a pack")
    library.type(library.sheet.names.name, "Week one")
    library.type(library.sheet.names.author, "Ms Reed")
    library.click("Prove and save")


def fall_to_the_orb(pupil, after):
    """Win the level on the stage, and return the ticks that it took."""
    app = pupil.app
    app.press("Space")
    app.run(after)
    app.hold("Right")
    app.run(5, step=0.25)
    app.release("Right")
    assert pupil.player.play.game.status == "won"
    return pupil.player.play.game.tick


def open_pack(app, post):
    assert app.drop(post / "gravity-week-one.pack", on=app.tab.widget())
    pupil = Librarian(app, "gravity")
    pupil.settle()
    assert pupil.sheet.facts.text() == "by Ms Reed · 2 levels · 0 won"
    return pupil


def send_unfinished(pupil):
    pupil.go_to("Packs")
    pupil.tile("Week one").click()
    pupil.settle()
    pupil.click("Send my results")


def give_name(app, name):
    who = Who(app)
    who.click("Change or remove…")
    who.type(name)
    app.press("Return")
    who.dialog.accept()
    app.activate()


def test_a_pack_goes_out_and_three_pupils_results_come_back(sit_at, post, tmp_path, capsys):
    app = sit_at("teacher")
    make_pack(app)
    app.window.close()
    ticks = {}

    app = sit_at("family")
    who = Who(app)
    who.click("New player")
    who.type("Bo")
    app.press("Return")
    who.type("Ada")
    app.press("Return")
    who.click("Ada")
    app.activate()
    ada = open_pack(app, post)
    ada.click("Play")
    ticks["Ada"] = [fall_to_the_orb(ada, after=0.5)]
    app.press("Return")
    ticks["Ada"].append(fall_to_the_orb(ada, after=0.25))
    assert app.card.aside.total.text().startswith("Total: ")
    app.click("Send my results")
    Who(app).click("Bo")
    assert not app.window.isVisible()

    app = sit_at("family", app.controller.reopen_as.number)
    bo = open_pack(app, post)
    bo.click("Play")
    ticks["Bo"] = [fall_to_the_orb(bo, after=0.25), None]
    send_unfinished(bo)
    app.window.close()

    app = sit_at("elsewhere")
    give_name(app, "Cy")
    app.services.preferences.game_speed = 0.5
    cy = open_pack(app, post)
    cy.click("2. Far")
    ticks["Cy"] = [None, fall_to_the_orb(cy, after=0)]
    send_unfinished(cy)
    app.window.close()

    app = sit_at("teacher")
    teacher = Teacher(app, "gravity")
    teacher.go_to("Packs")
    teacher.drop(post, on=teacher.tile("Week one"))
    assert teacher.names() == ["Ada", "Bo", "Cy"]
    assert teacher.remarks() == []
    for name, expected in ticks.items():
        _total, *cells = teacher.cells(name)
        for cell, level_ticks in zip(cells, expected, strict=True):
            if level_ticks is None:
                assert not any(character.isdigit() for character in cell)
            else:
                assert stopwatch_time(level_ticks, TICKS_PER_SECOND) in cell
                assert ("50%" in cell) == (name == "Cy")

    teacher.click_cell("Bo", 1)
    assert teacher.viewer.replay.player == "Bo"
    app.run(5, step=0.25)
    app.press("Escape")
    teacher.settle()
    assert teacher.sees_table
    app.services.files.choose_file_to_save = lambda *_: tmp_path / "marks.csv"
    teacher.click("Save as CSV")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)][1:] == ["Ada", "Bo", "Cy"]

    assert app.services.store.results("gravity") == []
    assert app.services.players.is_alone()

    assert main(["results", str(post / "gravity-week-one.pack"), str(post), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["levels"] == LEVELS
    assert ticks == {
        player["name"]: [result and result["ticks"] for result in player["results"]]
        for player in report["players"]
    }
