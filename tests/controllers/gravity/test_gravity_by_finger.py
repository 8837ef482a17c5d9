"""Gravity Ball with real touch events."""

import pytest
from driver import AS_IT_WOULD
from hand import Hand, at
from PySide6.QtCore import QRectF
from screens import open_a_replay

from funfair.controllers.play.screens import Screen
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Spike
from funfair.models.gravity.rockers import ROCKERS
from funfair.views.gravity.rockers import area_of

OPEN = GravityLevel(items=(Start(x=400, y=300), Orb(x=700, y=60)))
UP = (60, 452)
DOWN = (60, 540)
LEFT = (652, 540)
RIGHT = (740, 540)


@pytest.fixture
def first_tab():
    return "gravity"


@pytest.fixture
def player(app):
    app.tab.player.levels.play_unknown(OPEN)
    return app.tab.player


def controls(player):
    return [control for control, _ in player.play.loop.recording.inputs.runs]


def test_a_level_is_won_from_the_fairground_by_finger_alone(launch, heard):
    app = launch(AS_IT_WOULD)
    hand = Hand(app)
    assert app.is_on_fairground
    hand.tap("Gravity Ball")
    hand.tap("Play")
    hand.tap("1. First Light")
    player = app.tab.player
    assert player.play.screen is Screen.CUTSCENE
    hand.tap(player.page.stage)
    assert player.play.screen is Screen.READY
    assert "finger" in player.page.stage.prompt.text()
    hand.press(hand.in_scene(400, 590))
    app.run(3, step=0.1)
    hand.lift()
    assert (app.card.title, player.campaign.orbs) == ("Orb collected!", 1)
    assert heard[-1].startswith("Orb collected!\nGold: 0:0")
    assert player.page.chapter.accessibleDescription().startswith(
        "1. First Light: Gold\n2. Snail Shell: No orb yet"
    )


def test_rolling_from_thumb_to_thumb_never_lets_go(app, hand, player):
    hand.press(hand.in_scene(20, 300), finger=0)
    app.run(0.1)
    hand.press(hand.in_scene(780, 300), finger=1)
    app.run(0.1)
    hand.lift(0)
    app.run(0.1)
    hand.press(hand.in_scene(400, 590), finger=0)
    app.run(0.1)
    hand.lift(0)
    app.run(0.1)
    hand.lift(1)
    app.run(0.1)
    assert controls(player) == ["L", "R", "D", "R", "N"]


def test_two_players_each_have_a_rocker(app, hand):
    player = app.tab.player
    hand.tap("Two players")
    hand.tap("2. Snail Shell")
    stage = player.page.stage
    if player.play.screen is Screen.CUTSCENE:
        hand.tap(stage)
    assert player.page.rockers.isVisible()
    assert stage.prompt.text().startswith("Left player: hold up or down")
    prompt = stage.mapToScene(stage.prompt.geometry()).boundingRect()
    assert not any(prompt.intersects(area_of(rocker)) for rocker in ROCKERS)
    assert not QRectF(stage.prompt.geometry()).intersects(QRectF(player.page.pause.geometry()))
    hand.press(hand.in_scene(*DOWN), finger=0)
    app.run(0.1)
    hand.press(hand.in_scene(*RIGHT), finger=1)
    app.run(0.1)
    assert {event.action for event in player.page.rockers.held} == {"D", "R"}
    hand.slide(hand.in_scene(*UP), finger=0)
    app.run(0.1)
    hand.slide(hand.in_scene(*LEFT), finger=1)
    app.run(0.1)
    hand.lift(0)
    app.run(0.1)
    hand.lift(1)
    app.run(0.1)
    assert controls(player) == ["D", "DR", "UR", "UL", "L", "N"]


def test_one_player_has_no_rockers(hand, player):
    hand.tap(hand.in_scene(*UP))
    assert not player.page.rockers.isVisible()


def pause(app, hand):
    hand.tap("Pause", finger=1)


def switch_tabs(app, hand):
    app.go_to("crab")
    app.go_to("gravity")


def lose_focus(app, hand):
    app.window.activation_changed.emit(False)
    app.window.activation_changed.emit(True)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("interrupt", [pause, switch_tabs, lose_focus])
def test_a_finger_that_lifts_during_an_interruption_does_not_stick(app, hand, interrupt, together):
    player = app.tab.player
    player.campaign.together = together
    player.campaign.take_scene_before(0)
    player.levels.play_unknown(shipped_levels()[0])
    hand.press(hand.in_scene(400 if not together else 60, 10))
    app.run(0.1)
    interrupt(app, hand)
    hand.lift()
    hand.tap("Resume")
    app.run(0.1)
    assert controls(player) == ["U", "N"]


def test_a_replay_is_paused_scrubbed_and_left(app, hand):
    open_a_replay(app)
    play = app.tab.player.play
    hand.tap("Watch")
    app.run(0.2)
    hand.tap(app.tab.page.stage)
    assert play.screen is Screen.WATCH_PAUSED
    app.qtbot.waitUntil(lambda: not play.viewer.checker.busy)
    scrubber = play.viewer.bar.scrubber
    hand.drag(at(scrubber, 20, 20), at(scrubber, scrubber.width() * 0.75, 20))
    assert play.game.tick == pytest.approx(0.75 * play.viewer.timeline.length, rel=0.05)
    hand.tap("Play (")
    assert play.screen is Screen.WATCHING
    hand.tap("Stop watching")
    assert app.card.title == "A challenge"


def test_a_mishap_is_announced_once(app, hand, heard):
    spiked = GravityLevel(items=(*OPEN.items, Spike(x=350, y=380, width=100, height=30)))
    app.tab.player.levels.play_unknown(spiked)
    heard.clear()
    hand.press(hand.in_scene(400, 590))
    while not app.tab.player.play.game.deaths:
        app.run(0.05)
    hand.lift()
    app.run(0.5)
    assert heard == ["Spiked! Back to the start. Mishaps: 1"]
