"""Every screen: its controls have names, Tab reaches them, focus shows, and text is translated."""

import re

import pytest
from attrs import evolve
from PIL import Image, ImageChops
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from funfair.app.documents import read_unverified
from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.crab.level import shipped_levels as crab_levels
from funfair.models.gravity.catalogue import shipped_levels as gravity_levels
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import shipped_levels as puzzles
from funfair.models.noisettes.solver import solve
from funfair.models.text.decoding import TextFile
from funfair.views.i18n import CONTEXT
from funfair.views.noisettes.button_grid import QButtonGrid
from funfair.views.shell.commands import Command
from funfair.views.shell.key_table import key_name
from funfair.views.stage.stage import Stage
from funfair.views.style.theme import look
from funfair.views.widgets.controls import ARROW_KEYS

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)
MOST_TAB_STOPS = 150
LEAST_RING_PIXELS = 40
LEAST_RING_CONTRAST = 50  # in grey levels, so that a ring is not a change of hue alone


def lose_at_get_home(app):
    app.press("Space")
    app.run(30, step=0.1)
    assert app.card is not None


def start_a_gravity_level(app):
    app.tab.player.play_level(gravity_levels()[0])


def win_at_gravity(app):
    start_a_gravity_level(app)
    player = app.tab.player
    app.press("Space")
    player.play.loop.controls = iter(shipped_replay(0).inputs)
    app.run(10, step=0.1)
    assert player.campaign.orbs


def select_a_rock(app):
    app.tab.edit(CrabLevel(items=(Rock(x=600, y=400),)))
    app.window.commands[Command.SELECT_ALL].trigger()
    assert app.tab.editor.selection.indexes == {0}


def win_a_puzzle(app):
    for move in solve(puzzles()[0].start):
        app.tab.player.board_input.moved.emit(move)
    assert app.card is not None


def open_text(app, text):
    app.controller.open_document(read_unverified(TextFile(text)))


def open_a_pack(app):
    open_text(app, Pack.of([evolve(gravity_levels()[0], proof="D*200")], "Funfair", "").to_text())
    app.qtbot.waitUntil(lambda: not app.tab.player.library.packs.checker.busy)


def keep_a_level(app):
    app.tab.player.library.mine.add(gravity_levels()[0])
    app.services.tell("", "saved")


def rename_it(app):
    app.tab.page.sheet.card.body.buttons[1].setFocus()
    app.press("F2")


def open_a_replay(app):
    open_text(app, shipped_replay(0).to_text())


def finish_the_race(app):
    app.press("Space")
    app.tab.player.play.loop.controls = iter(shipped_replay(0).inputs)
    app.run(3, step=0.1)
    assert app.card.title == "«A dead heat»"


# The way to each screen: a tab, then commands, the names of buttons, and functions.
SCREENS = {
    "player": ["animation"],
    "studio": ["animation", Command.EDIT],
    "find": ["animation", Command.EDIT, Command.FIND],
    "export": ["animation", Command.EXPORT],
    "get home": ["get_home"],
    "journey": ["get_home", "Journey"],
    "get home paused": ["get_home", Command.PAUSE, Command.PAUSE],
    "get home lost": ["get_home", lose_at_get_home],
    "crab title": ["crab"],
    "crab rules": ["crab", "How to play"],
    "crab top ten": ["crab", "Top ten"],
    "crab own levels": ["crab", "My Levels"],
    "crab game": ["crab", "New game"],
    "crab paused": ["crab", "New game", Command.PAUSE, Command.PAUSE],
    "crab sandbox": ["crab", Command.EDIT],
    "crab selection": ["crab", Command.EDIT, select_a_rock],
    "gravity menu": ["gravity"],
    "gravity rules": ["gravity", "How to Play"],
    "gravity levels": ["gravity", Command.LEVELS],
    "gravity replays": ["gravity", "Replays"],
    "gravity game": ["gravity", start_a_gravity_level],
    "gravity paused": ["gravity", start_a_gravity_level, Command.PAUSE, Command.PAUSE],
    "gravity won": ["gravity", win_at_gravity],
    "gravity sandbox": ["gravity", Command.EDIT],
    "my levels": ["gravity", keep_a_level, Command.LEVELS, "My Levels"],
    "rename": ["gravity", keep_a_level, Command.LEVELS, "My Levels", rename_it],
    "pack maker": ["gravity", keep_a_level, Command.LEVELS, "My Levels", "Make a pack"],
    "pack": ["gravity", open_a_pack],
    "challenge": ["gravity", open_a_replay],
    "watching": ["gravity", open_a_replay, "Watch"],
    "race result": ["gravity", open_a_replay, "Race»", finish_the_race],
    "puzzle": ["noisettes"],
    "puzzle paused": ["noisettes", Command.PAUSE],
    "puzzle won": ["noisettes", win_a_puzzle],
    "puzzle levels": ["noisettes", Command.LEVELS],
    "endless puzzles": ["noisettes", Command.LEVELS, "Endless"],
    "puzzle editor": ["noisettes", Command.EDIT],
    "notice": ["get_home", lambda app: app.services.tell("«A notice»")],
    "help": ["get_home", Command.HELP],
    "about": ["get_home", Command.ABOUT],
    "preferences": ["get_home", Command.PREFERENCES],
    "progress": ["get_home", Command.PROGRESS],
}


class PseudoTranslator(QTranslator):
    def translate(self, context, text, *_):
        return f"«{text}»" if context == CONTEXT else None

    def isEmpty(self):
        return False


@pytest.fixture
def translated(qapp):
    translator = PseudoTranslator()
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def go_to(app, screen):
    """Go to a screen, and return the widget that holds all that can be used on it."""
    tab, *steps = SCREENS[screen]
    app.monkeypatch.setattr(look, "reduced_motion", True)
    app.go_to(tab)
    for step in steps:
        if isinstance(step, Command):
            assert app.window.commands[step].isEnabled()
            app.window.commands[step].trigger()
        elif isinstance(step, str):
            app.button(f"«{step}").setFocus()
            app.press("Space")
        else:
            step(app)
        QApplication.processEvents()
    for dialog in app.window.findChildren(QDialog):
        if dialog.isVisible():
            dialog.activateWindow()
            app.qtbot.waitUntil(dialog.isActiveWindow)
            return dialog
    assert screen not in ("export", "help", "about", "preferences", "progress"), "no dialog opened"
    assert "paused" not in screen or app.card.title == "«Paused»"
    return app.window if app.tab.page.sheet.card is None else app.tab.page.sheet


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def controls(top):
    """Return what a user can work, leaving out the inner parts of a control."""
    return [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible()
        and (isinstance(each, CONTROLS) or each.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parentWidget(), Stage)  # its viewport
        and not any(isinstance(parent, CONTROLS) for parent in ancestors(each))
    ]


def name(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def describe(widget):
    return f"{type(widget).__name__} {name(widget)!r}"


def tab_stops(key):
    """Press a key until the focus has been all the way round."""
    stops = []
    for _ in range(MOST_TAB_STOPS):
        QTest.keyClick(QApplication.focusWidget(), key)
        if QApplication.focusWidget() in stops:
            break
        stops.append(QApplication.focusWidget())
    return stops


def is_square(widget):
    return any(isinstance(parent, QButtonGrid) for parent in ancestors(widget))


def needs_a_tab_stop(widget):
    if widget.focusProxy() or not widget.isEnabled():
        return False
    # A board is one stop, and the arrows walk its squares. A card stands in for its stage.
    is_covered = isinstance(widget, Stage) and widget.cards.card is not None
    return not (is_square(widget) or is_covered)


def shows_focus(widget):
    def grey():
        image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        return Image.frombytes("RGBX", image.size().toTuple(), image.constBits()).convert("L")

    widget.clearFocus()
    without = grey()
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    changes = ImageChops.difference(without, grey()).histogram()
    return sum(changes[LEAST_RING_CONTRAST:]) >= LEAST_RING_PIXELS


def untranslated(app, top):
    """Return the words on a screen that are neither translated nor taken from a file."""
    levels = (*crab_levels(), *gravity_levels(), *puzzles())
    quoted = {level.name for level in levels} | {getattr(level, "hint", "") for level in levels}
    quoted |= {"Funfair", str(app.services.folder), app.tab.subtitle()}
    quoted |= {"GIF", "PNG", "SVG", "WebM"}
    quoted |= {key_name(key) for key in ARROW_KEYS}  # Qt translates these itself
    texts = set()
    for each in top.findChildren(QWidget):
        if each.isVisible():
            texts.add(each.accessibleName())
            if isinstance(each, QLabel | QAbstractButton):
                texts.add(each.text())
    return sorted(
        text
        for text in texts
        if "«" not in text
        and re.search("[A-Za-z]{3}", text)
        and re.sub(r"^\d+\. ", "", text) not in quoted
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_can_be_used_by_anyone(translated, app, screen):
    top = go_to(app, screen)
    found = controls(top)
    assert found
    assert top.isAncestorOf(QApplication.focusWidget())
    faults = [f"not translated: {text}" for text in untranslated(app, top)]
    faults += [f"no name: {describe(each)}" for each in found if not name(each)]
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
        stops = tab_stops(key)
        missed = (each for each in found if needs_a_tab_stop(each) and each not in stops)
        faults += [f"{key.name} misses {describe(each)}" for each in missed]
        hidden = (each for each in stops if not (top.isAncestorOf(each) and each.isVisible()))
        faults += [f"{key.name} strays to {describe(each)}" for each in hidden]
    faults += [f"no focus ring: {describe(each)}" for each in stops if not shows_focus(each)]
    # A square acts at once, without going down; the puzzle's own tests play it by keyboard.
    buttons = (each for each in stops if isinstance(each, QAbstractButton) and not is_square(each))
    faults += [f"deaf to Space: {describe(it)}" for it in buttons if not is_pressed_by_space(it)]
    assert not faults, "\n".join(faults)


def is_pressed_by_space(button):
    """Hold Space on a button with its signals blocked, so that the screen stays as it is."""
    button.blockSignals(True)
    QTest.keyPress(button, Qt.Key.Key_Space)
    pressed = button.isDown()
    button.setDown(False)
    button.blockSignals(False)
    return pressed
