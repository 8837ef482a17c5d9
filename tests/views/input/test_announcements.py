"""What a screen reader is sent, and what it is spared."""

import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QPushButton

from funfair.views.animation.transport import Transport
from funfair.views.input.announcements import announce


@pytest.mark.skipif(sys.platform != "linux", reason="only Orca needs it")
def test_an_announcement_passes_through_the_focused_controls_description(qtbot, heard):
    button = QPushButton()
    qtbot.addWidget(button)
    button.setAccessibleDescription("Its own")
    button.show()
    button.activateWindow()
    qtbot.waitUntil(button.hasFocus)
    descriptions = []
    button.setAccessibleDescription = descriptions.append
    announce(button, "Nut dropped.")
    assert heard == ["Nut dropped."]
    assert descriptions == ["Nut dropped.", "Its own"]


@pytest.fixture
def playing(qtbot, monkeypatch):
    """The controls of a film that has played from frame 1 to frame 50, with a reader listening."""
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    transport = Transport()
    qtbot.addWidget(transport)
    for frame in range(1, 51):
        transport.show_position(frame, 100, 10)
        transport.show_playing(True)
    return transport


def test_a_reader_is_told_the_frame_only_when_the_film_pauses(playing):
    assert playing.scrubber.sliderPosition() == 50
    assert playing.frame_label.text() == "Frame 50 of 100"
    assert playing.scrubber.value() == 1
    assert playing.frame_label.accessibleName() == "Frame 1 of 100"
    playing.show_playing(False)
    assert playing.scrubber.value() == 50
    assert playing.frame_label.accessibleName() == ""


def test_a_press_still_goes_back_to_where_play_began(playing, qtbot):
    asked = []
    playing.scrubber.valueChanged.connect(asked.append)
    qtbot.mouseClick(playing.scrubber, Qt.MouseButton.LeftButton, pos=QPoint(1, 5))
    assert asked == [1]
