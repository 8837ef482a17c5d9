"""A card's button, which keeps its picture, looks like any other."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from funfair.views.stage.stage_button import StageButton
from funfair.views.widgets.controls import Button

CHANGES = [
    lambda button: QTest.mousePress(button, Qt.MouseButton.LeftButton),
    lambda button: button.setDown(False),
    lambda button: button.relabel("Stop & go", "left"),
    lambda button: button.resize(220, 50),
    lambda button: button.setEnabled(False),
]


@pytest.mark.parametrize("role", ["", "primary"])
def test_it_looks_like_a_plain_button_through_every_change(app, role):
    card = app.go_to("crab").page.stage.cards.buttons[0].parentWidget()
    for part in card.findChildren(QWidget):
        part.hide()
    pictures = {}
    for kind in (Button, StageButton):
        button = kind("Play", "play", role=role)
        button.setParent(card)
        button.setGeometry(30, 30, 200, 40)
        button.show()
        pictures[kind] = []
        for change in CHANGES:
            change(button)
            QApplication.processEvents()
            pictures[kind].append(card.grab(button.geometry()).toImage())
        button.hide()
    assert pictures[StageButton] == pictures[Button]
