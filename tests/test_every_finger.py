"""Every screen: whatever scrolls follows a finger, and a swipe does nothing else."""

import pytest
from hand import Hand, at
from inspection import shown
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication
from screens import NETBOOK, SCREENS, first_tab_for, go_to, open_in

from funfair.views.input.gestures import Draggable
from funfair.views.style.theme import LARGE

SWIPE = 40
PLACES = [(0.5, 0.5), (0.9, 0.5), (0.9, 0.9), (0.1, 0.9), (0.1, 0.5)]


def free_place(area, is_sideways):
    """Return a place where a swipe is not a drag of something, if the area has one."""
    view = area.viewport()
    for across, down in PLACES:
        place = QPoint(round(across * view.width()), round(down * view.height()))
        if not (isinstance(area, Draggable) and area.takes_swipe(place.toPointF(), is_sideways)):
            return at(area, place.x(), place.y())
    return None


@pytest.mark.parametrize("screen", SCREENS)
def test_a_swipe_scrolls_and_presses_nothing(launch, screen):
    app = open_in("en", NETBOOK, launch, first_tab_for(screen), LARGE)
    widgets = shown(go_to(app, screen))
    clicked = []
    for button in widgets:
        if isinstance(button, QAbstractButton):
            button.clicked.connect(lambda *_, button=button: clicked.append(button))
    for area in widgets:
        if isinstance(area, QAbstractScrollArea) and is_in_front(area):
            check_scrolling(Hand(app), area, area.horizontalScrollBar(), is_sideways=True)
            check_scrolling(Hand(app), area, area.verticalScrollBar(), is_sideways=False)
    assert not clicked
    assert QApplication.activePopupWidget() is None


def is_in_front(area):
    window = area.window()
    found = window.childAt(area.mapTo(window, area.rect().center()))
    return found is not None and area.isAncestorOf(found)


def check_scrolling(hand, area, bar, is_sideways):
    start = free_place(area, is_sideways)
    if start is not None and bar.maximum() > bar.minimum():
        bar.setValue(bar.minimum())
        hand.swipe(start, *((-SWIPE, 0) if is_sideways else (0, -SWIPE)))
        assert bar.value() > bar.minimum(), f"{area} stays still"
