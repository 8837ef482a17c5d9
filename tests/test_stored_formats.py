"""Every release opens what earlier ones stored. If a test here fails, mend the code."""

import json
import shutil
from pathlib import Path

import pytest
from checked_replays import read_checked
from PySide6.QtWidgets import QLabel

from funfair.app.documents import open_document
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.models.crab.replay import CrabReplay
from funfair.models.documents.formats import InspectRequest
from funfair.models.gravity import catalogue
from funfair.models.gravity.campaign import Campaign
from funfair.models.play.origins import FromCampaign
from funfair.models.storage.store import Store
from funfair.models.text.text_style import TextStyle

pytestmark = pytest.mark.every_version

V1 = Path(__file__).parent / "fixtures" / "v1"
UNSAVED = "frames: 30\nspeed: 10\n\nText\ntext: Café\n"


def opened(name, **moment):
    document = open_document(V1 / name)
    assert not document.warnings
    report = document.format.report(document.value, InspectRequest(**moment))
    return document.value, json.loads(json.dumps(report))


def holds(report, **values):
    return {name: report[name] for name in values} == values


@pytest.fixture
def old_home(home):
    return shutil.copytree(V1 / "home", home)


def test_the_animation():
    _, report = opened("animation.txt", frame=30)
    assert holds(report, frames=40, fps=20, size=[320, 240], background=[255, 248, 236])
    circle, rect, line, ellipse, polygon, text = report["elements"]
    assert holds(circle, visible=True, r=12, x=160, y=140, color=[255, 0, 0])
    assert holds(rect, length=80, width=30, x=200, y=100, border=4, angle=90)
    assert holds(line, visible=False, startX=1, endY=40, color=[0, 0, 255])
    assert holds(ellipse, ry=10.5, opacity=0.5)
    assert holds(polygon, points=[[0, 0], [40, 0], [20, 30]], scale=2)
    assert holds(text, text="Café", size=18, color=[42, 157, 143])


def test_the_gravity_level():
    level, report = opened("gravity.txt")
    assert (level.name, level.size, level.gold) == ("One of Each", (800, 600), 5)
    assert (len(level.items), len({item.word() for item in level.items})) == (16, 15)
    assert report["ball"] == {"x": 60, "y": 60, "vx": 0, "vy": 0}


def test_the_crab_level():
    level, report = opened("crab.txt")
    assert (level.name, level.worm_wait, len(level.rocks)) == ("Pebble Cove", 7, 19)
    assert holds(report, wormsLeft=9, crab={"x": 110, "y": 700})


def test_the_noisettes_level():
    _, report = opened("noisettes.txt")
    assert holds(report, name="First Acorn", code="R11L-G22U-F21", fewest=3)


@pytest.mark.parametrize(
    ("game", "tick", "status"),
    [("get-home", 373, "won"), ("crab", 60, "playing"), ("gravity", 585, "won")],
)
def test_the_replays(game, tick, status):
    replay, report = opened(f"{game}.replay")
    assert replay.ending  # so opening it has compared every bit of the last state
    assert holds(report, kind=game, tick=tick, status=status)


def test_the_store(old_home):
    store = Store(old_home / "progress.sqlite3", lambda *trouble: pytest.fail(str(trouble)))
    store.check()
    games = ("get_home", "crab", "gravity", "noisettes")
    results = [result for game in games for result in store.results(game)]
    assert [(each.board, each.score, each.details) for each in results] == [
        ("journey", 1, {}),
        ("journey", 2, {}),
        ("normal", 19194, {"won": True, "name": "Zoë"}),
        ("7e3725af367127f1", 179, {"deaths": 0, "medal": "gold"}),
        ("R11L-G22U-F21", 3, {"stars": 3, "seconds": 0, "help": 0}),
    ]
    assert read_checked(CrabReplay, results[2].replay).value.play().score == 19194
    best = Campaign(store).best_run(catalogue.shipped_levels()[0])
    assert (best.play().status, best.inputs.ticks) == ("won", 179)


def test_the_recovery_copy(old_home):
    recovery = RecoveryCopy(old_home, "animation")
    unsaved = recovery.adopt_orphan()
    recovery.discard()
    assert (unsaved.path, unsaved.file.text) == (None, UNSAVED)
    assert unsaved.file.style == TextStyle("utf-8", b"\xef\xbb\xbf", "\r\n")


def test_the_window_takes_up_the_preferences_and_the_unsaved_work(old_home, launch):
    app = launch()
    chosen = app.services.preferences
    assert (chosen.volume, chosen.muted, chosen.loop, chosen.ghost) == (35, True, True, False)
    assert (chosen.player_name, chosen.crab_difficulty) == ("Zoë", "hard")
    assert app.tab is app.controller.tabs["noisettes"]
    assert app.go_to("animation").text() == UNSAVED
    assert "recovered" in app.notice


def test_the_window_takes_up_every_game_where_it_was_left(old_home, launch):
    app = launch()
    attempt = app.go_to("noisettes").player.attempt
    assert (attempt.level.name, attempt.moves) == ("Good Morning", 1)

    crab = app.go_to("crab").player
    app.click("Continue")
    assert (crab.play.game.tick, crab.play.game.difficulty) == (60, "hard")
    assert crab.play.game.crab.place == pytest.approx((110, 530))

    gravity = app.go_to("gravity").player
    gravity.levels.play(catalogue.shipped_levels()[0], FromCampaign(catalogue.shipped_levels(), 0))
    assert not gravity.cutscenes.showing  # the opening has been seen

    page = app.go_to("get_home").page
    app.click("Journey")
    assert "2" in [label.text() for label in page.best.findChildren(QLabel)]
