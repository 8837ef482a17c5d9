"""A card takes the roomiest layout that fits."""

import pytest
from inspection import clipped
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from funfair.views.shell.commands import Choice
from funfair.views.stage.card_layer import CardLayer
from funfair.views.stage.cards import Card
from funfair.views.style.theme import LIGHT, apply_theme, look


@pytest.fixture
def layer(qtbot, monkeypatch):
    monkeypatch.setattr(look, "for_fingers", True)
    monkeypatch.setattr(look, "reduced_motion", True)
    window = QWidget()
    qtbot.addWidget(window)
    apply_theme(window, LIGHT)
    window.resize(600, 700)
    layer = CardLayer(window)
    window.show()
    choices = [Choice(f"Choice {number}", print) for number in range(5)]
    layer.show_card(Card("Title", "A line.", choices))
    yield layer


def rows(layer):
    return len({button.y() for button in layer.buttons})


def test_a_card_closes_up_then_pairs_its_buttons_and_opens_out_again(layer):
    heights = []
    for room, expected_rows in ((700, 5), (380, 5), (300, 3), (700, 5)):
        layer.resize(600, room)
        assert clipped(layer.window(), QSize(600, 700)) == []
        assert rows(layer) == expected_rows
        heights.append(layer.buttons[0].parentWidget().height())
    assert heights[3] == heights[0] > heights[1] > heights[2]
