"""Every screen: a screen reader finds its controls, Tab reaches them, and focus shows."""

import pytest
from ear import spoken_description, spoken_name, tree
from inspection import ancestors, controls, describe, name
from PIL import Image, ImageChops
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
)
from screens import SCREENS, first_tab_for, go_to

from funfair.views.noisettes.button_grid import QButtonGrid
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import Button

MOST_TAB_STOPS = 150
LEAST_RING_PIXELS = 40
LEAST_RING_CONTRAST = 50  # in grey levels, so that a ring is not a change of hue alone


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
    if widget.parentWidget().objectName() == "qt_calendar_navigationbar":
        return False  # Page Up and Page Down turn the months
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


@pytest.mark.every_version
@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_can_be_used_by_anyone(launch, screen):
    top = go_to(launch(first_tab_for(screen)), screen)
    found = controls(top)
    assert found
    assert top.isAncestorOf(QApplication.focusWidget())
    faults = [f"no name: {describe(each)}" for each in found if not name(each)]
    faults += faults_in_the_tree(top.window(), found)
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


def faults_in_the_tree(window, widgets):
    """Walk the tree that a screen reader is given, and look for each widget in it."""
    nodes = tree(window)
    names = {node.object(): spoken_name(node) for node in nodes}
    faults = [f"not in the tree: {describe(widget)}" for widget in widgets if widget not in names]
    faults += [f"silent: {describe(widget)}" for widget in widgets if names.get(widget) == ""]
    texts = [text for node in nodes for text in (spoken_name(node), spoken_description(node))]
    return faults + [f"markup is read out: {text}" for text in texts if "<qt>" in text]


def test_the_walk_of_the_tree_can_fail(app):
    stray = Button("Stray")
    stray.setParent(app.tab.page.stage)  # and not of its viewport
    stray.show()
    app.tab.page.stage.setToolTip("<qt>Undo</qt>")
    assert faults_in_the_tree(app.window, [stray]) == [
        "not in the tree: Button 'Stray'",
        "markup is read out: <qt>Undo</qt>",
    ]


def is_pressed_by_space(button):
    """Hold Space on a button with its signals blocked, so that the screen stays as it is."""
    button.blockSignals(True)
    QTest.keyPress(button, Qt.Key.Key_Space)
    pressed = button.isDown()
    button.setDown(False)
    button.blockSignals(False)
    return pressed
