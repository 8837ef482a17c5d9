import re
from contextlib import contextmanager

import pytest
from get_home_player import read_introductions, winning_presses
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from funfair.controllers.play.screens import Screen
from funfair.controllers.services.keys import DEFAULT_KEYS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.realtime.game import Status
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.preferences import PreferencesDialog
from funfair.views.style.theme import DARK, LIGHT, look


@pytest.fixture(autouse=True)
def restore_the_look():
    yield
    look.theme, look.reduced_motion = LIGHT, False


@contextmanager
def preferences(app):
    app.press("Ctrl+,")
    (dialog,) = (each for each in app.window.findChildren(PreferencesDialog) if each.isVisible())
    dialog.activateWindow()
    app.qtbot.waitUntil(dialog.isActiveWindow)
    yield dialog
    click(dialog.done_button)
    app.activate()


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def set_speed(app, speed):
    with preferences(app) as dialog:
        click(dialog.speed.buttons[str(speed)])


def remap(app, dialog, action, key):
    click(dialog.keys.buttons[action])
    app.press(key)
    return dialog.keys.message.text()


def restarted(app, launch):
    app.window.close()
    return launch()


def texts(app):
    return [each.text() for each in app.window.findChildren(QLabel) if each.isVisible()]


def test_choices_apply_at_once_and_are_kept(app, launch):
    with preferences(app) as dialog:
        click(dialog.theme.buttons["dark"])
        click(dialog.motion.buttons["reduced"])
        click(dialog.mute)
        dialog.volume.setFocus()
        app.press("Left", "Return")
        assert dialog.grab().toImage().pixelColor(2, 2) == QColor(DARK.window)
        assert look.reduced_motion
    look.theme, look.reduced_motion = LIGHT, False
    app = restarted(app, launch)
    assert (look.theme, look.reduced_motion) == (DARK, True)
    with preferences(app) as dialog:
        assert dialog.theme.buttons["dark"].isChecked() and dialog.mute.isChecked()
        assert dialog.volume.value() == 65


def test_only_the_system_theme_follows_the_desktop(app):
    desktop = QGuiApplication.styleHints().colorSchemeChanged
    desktop.emit(Qt.ColorScheme.Dark)
    assert look.theme is DARK
    with preferences(app) as dialog:
        click(dialog.theme.buttons["light"])
        desktop.emit(Qt.ColorScheme.Dark)
        assert look.theme is LIGHT
        click(dialog.theme.buttons["system"])
        assert look.theme is DARK
    desktop.emit(Qt.ColorScheme.Light)
    assert look.theme is LIGHT


def test_an_open_editor_changes_to_look_as_if_opened_in_the_dark(app, launch):
    def picture_of_editor(app):
        editor = app.window.findChild(TextEditor)
        editor.clearFocus()  # a caret blinks
        app.qtbot.waitUntil(editor.verticalScrollBar().isVisible)  # which moves the lines' ends
        return editor.viewport().grab(QRect(0, 0, 200, 200)).toImage()

    def edit(app):
        app.press("F5")
        app.qtbot.waitUntil(lambda: not app.window.findChild(TextEditor).loading)

    edit(app)
    light = picture_of_editor(app)
    with preferences(app) as dialog:
        click(dialog.theme.buttons["dark"])
    switched = picture_of_editor(app)
    app = restarted(app, launch)
    edit(app)
    assert picture_of_editor(app) == switched != light


def test_letting_go_of_the_volume_plays_a_sample(app, monkeypatch):
    played = []
    monkeypatch.setattr(app.services.sounds, "play", played.append)
    with preferences(app) as dialog:
        dialog.volume.setValue(50)
        click(dialog.volume)
    assert played == ["choose"]


def test_new_keys_steer_and_pause_after_a_restart(app, launch):
    with preferences(app) as dialog:
        remap(app, dialog, "second_R", "L")
        remap(app, dialog, "pause", ",")
    app = restarted(app, launch)
    player = app.go_to("crab").player
    app.press("Return")
    start = player.play.game.crab.x
    for key, moves in (("D", False), ("L", True)):
        app.hold(key)
        app.run(0.2)
        app.release(key)
        assert (player.play.game.crab.x > start) is moves
    app.press("P")
    assert player.play.screen is Screen.PLAYING
    app.press(",")
    assert player.play.screen is Screen.PAUSED


def test_a_taken_key_is_swapped_and_reset_undoes_it(app):
    with preferences(app) as dialog:
        assert "Restart is now W" in remap(app, dialog, "second_U", "R")
        assert dialog.keys.buttons["restart"].text() == "W"
        assert app.services.controls.keys.direction(Keystroke(Qt.Key.Key_R)) == "U"
        click(dialog.keys.reset)
    assert app.services.controls.keys.keys == DEFAULT_KEYS
    assert app.services.preferences.keys == []


@pytest.mark.parametrize(
    ("action", "key", "why"),
    [
        ("pause", "Space", "kept for other jobs"),
        ("first_U", "1", "kept for other jobs"),
        ("first_U", "Ctrl+K", "kept for other jobs"),
        ("hint", "Left", "can only steer"),
        ("first_U", "P", "taken by Pause"),
        ("pause", "Esc", "Choose a key"),
    ],
)
def test_an_unsuitable_key_changes_nothing(app, action, key, why):
    with preferences(app) as dialog:
        assert why in remap(app, dialog, action, key)
        assert dialog.isVisible() and not dialog.keys.buttons[action].isChecked()
    assert app.services.controls.keys.keys == DEFAULT_KEYS


@pytest.mark.parametrize(
    "keys", ["pause=W", "pause=", "hint=Nonsense", "first_U=Esc", "@Size(1 2)"]
)
def test_damaged_values_fall_back(home, launch, keys):
    home.mkdir()
    (home / "preferences.ini").write_text(f"theme=7\ngame_speed=fast\nvolume=900\nkeys={keys}\n")
    app = launch()
    assert app.services.controls.keys.keys == DEFAULT_KEYS
    with preferences(app) as dialog:
        assert dialog.theme.buttons["system"].isChecked()
        assert dialog.speed.buttons["1.0"].isChecked()
        assert dialog.volume.value() == 100


def test_a_gravity_run_that_was_partly_slow_is_marked(app, tmp_path):
    level = GravityLevel(name="Short", items=(Start(x=100, y=300), Orb(x=300, y=300)))
    (tmp_path / "short.txt").write_text(level.to_text())
    app.open(tmp_path / "short.txt")
    set_speed(app, 0.5)
    app.press("Space")
    app.run(1)
    assert app.tab.player.play.game.tick == 60
    set_speed(app, 1.0)
    app.press("P")
    for _ in range(2):
        app.hold("Right")
        app.run(2)
        app.release("Right")
        is_marked = "Best set at 50% speed" in texts(app)
        latest = app.services.store.results("gravity")[-1]
        assert is_marked is ("speed" in latest.details)
        app.press("R")
    speeds = [each.details.get("speed") for each in app.services.store.results("gravity")]
    assert speeds == [0.5, None]


def test_a_continued_crab_game_stays_marked(app, launch):
    app.services.seeds.new_seed = lambda: 1
    app.go_to("crab")
    set_speed(app, 0.75)
    app.press("Return", "Space")
    app.run(0.5)
    set_speed(app, 1.0)
    app = restarted(app, launch)
    player = app.go_to("crab").player
    app.click("Continue")
    player.play.game.net_score = 100
    player.play.game.status = Status.LOST
    app.press("Space")
    app.run(0.1)
    app.click("Save my score")
    assert app.services.store.results("crab")[0].details["speed"] == 0.75
    app.qtbot.waitUntil(lambda: "75% speed" in texts(app))


def test_one_slow_round_marks_the_whole_streak(app):
    app.services.seeds.new_seed = lambda: 1
    tab = app.go_to("get_home")
    app.click("Journey")
    for speed in (0.5, 1.0):
        read_introductions(app)
        set_speed(app, speed)
        for press in winning_presses(tab.play.game.layout):
            app.press({"U": "Up", "D": "Down", "R": "Right"}[press])
            app.run(0.2)
        app.run(16, step=0.1)
        assert tab.play.game.status is Status.WON
        app.press("Return")
    results = app.services.store.results("get_home")
    streaks_and_scores = [(score, {"speed": 0.5}) for score in (100, 1, 200, 2)]
    assert [(each.score, each.details) for each in results] == streaks_and_scores
    assert "Best set at 50% speed" in texts(app)


@pytest.mark.parametrize("name", ["get_home", "crab", "gravity", "noisettes"])
def test_help_names_the_keys_as_they_are_set(app, name):
    for action, key in {
        "first_U": "I",
        "second_U": "O",
        "pause": "Y",
        "restart": "U",
        "hint": "B",
    }.items():
        assert app.services.controls.keys.assign(action, Keystroke(ord(key))) is None
    words = re.findall(
        r"\b[B-Z]\b|the arrows(?! on screen)", " ".join(it for _, it in app.go_to(name).help())
    )
    assert "I" in words
    assert not {"W", "P", "R", "H", "the arrows"} & set(words)
