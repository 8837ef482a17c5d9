"""Pausing before the first step and between lives changes nothing, wherever a level came from."""

import pytest
from attrs import evolve
from screens import open_text

from funfair.app.documents import read_unverified
from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LEVEL_SEED
from funfair.models.level.pack import Pack
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromEditor, FromPack
from funfair.models.realtime.inputs import Inputs
from funfair.models.text.decoding import TextFile

DEADLY = CrabLevel(items=(CrabStart(x=100, y=400), Otter(x=900, y=400), Burrow(x=100, y=700)))


def race(app):
    rival = CrabReplay(levels=(DEADLY,), seed=LEVEL_SEED, inputs=Inputs.of([("L", 900)]))
    open_text(app, rival.to_text())
    app.qtbot.waitUntil(lambda: not app.tab.player.play.viewer.checker.busy)
    app.click("Race")


def daily(app):
    day = daily_flow.today()
    app.tab.player.begin(PlayContext(DEADLY, daily_flow.origin_for("crab", day)))


def pack(app):
    levels = (DEADLY, evolve(DEADLY, name="Second"))
    document = read_unverified(TextFile(Pack.of(levels, "Two", "Ada").to_text()))
    app.tab.player.begin(PlayContext(DEADLY, FromPack(document, 0)))


def trial(app):
    app.tab.player.begin(PlayContext(DEADLY, FromEditor()))


@pytest.fixture
def first_tab():
    return "crab"


def be_eaten(app):
    app.hold("Right")
    for _ in range(60):
        app.run(1, step=0.25)
        if app.card is not None:
            break
    app.release("Right")
    assert app.card.title == "Eaten!"


@pytest.mark.parametrize("begin", [race, daily, pack, trial])
def test_pauses_leave_the_run_and_its_replay_as_they_were(app, begin):
    begin(app)
    play = app.tab.player.play
    context = play.run.context
    app.press("P")
    app.run(0.5)
    app.click("Resume")
    assert (play.screen, play.game.tick, play.run.context) == (Screen.READY, 0, context)
    be_eaten(app)
    eaten = play.game.report()
    app.press("P")
    app.go_to("gravity")
    app.go_to("crab")
    app.run(0.5)
    app.click("Resume")
    assert app.card.title == "Eaten!" and play.game.report() == eaten
    app.click("Go on")
    be_eaten(app)
    replay = CrabReplay.read(play.own_run().to_text()).value
    again = replay.start()
    for control in replay.inputs:
        again.step(control)
    assert again.report() == play.game.report()
    assert play.is_racing == (begin is race) and app.services.store.results("crab") == []
