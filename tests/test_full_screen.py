"""Pages in full screen: the handle, the way out and a notice cover no control."""

import pytest
from hand import Hand
from inspection import controls, describe, fill_screen, shown
from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtWidgets import QListWidget
from screens import NETBOOK, first_tab_for, go_to, open_in

from funfair.views.crab.plates import Plate
from funfair.views.style.theme import LARGE

TALLEST_CONTROL = 100  # anything taller is a stage or a text, unless it is a list
BORDER = QMargins(0, 0, 0, 4)  # a notice's border may touch the tabs below it
WHOLE_NETBOOK = QSize(1024, 600)
PAGES = [
    "full fairground",
    "player",
    "studio",
    "crowded studio",
    "journey",
    "crab game",
    "crab sandbox",
    "gravity levels",
    "gravity game for two",
    "gravity sandbox",
    "my levels",
    "watching",
    "puzzle",
    "puzzle levels",
    "puzzle editor",
]


def covered_by(cover, window):
    page = window.tabs
    shown(window)
    window.bars.make_room()
    shown(window)
    found = []
    for widget in [*controls(page), *page.findChildren(Plate)]:
        seen = widget.visibleRegion().boundingRect().translated(widget.mapTo(window, QPoint()))
        area = QRect(cover.mapTo(window, QPoint()), cover.size()) - BORDER
        is_detail = widget.height() <= TALLEST_CONTROL or isinstance(widget, QListWidget)
        if is_detail and seen.intersects(area):
            found.append(f"{describe(cover)} covers {describe(widget)} {seen}")
    return found


@pytest.mark.parametrize("screen", PAGES)
def test_nothing_is_covered(launch, screen):
    app = open_in("fr", NETBOOK, launch, first_tab_for(screen), LARGE)
    window = app.window
    go_to(app, screen)
    fill_screen(app, WHOLE_NETBOOK)
    app.services.notices.tell("The disk is full, so your best time could not be saved.")
    faults = covered_by(window.bars.handle, window) + covered_by(window.notices, window)
    window.bars.handle.click()
    faults += covered_by(window.bars.leave, window) + covered_by(window.notices, window)
    assert not faults, "\n".join(faults)


def test_the_page_makes_room_when_a_tap_brings_a_control_under_the_handle(launch, qtbot):
    app = open_in("fr", NETBOOK, launch, "animation", LARGE)
    fill_screen(app, WHOLE_NETBOOK)
    assert app.window.tabs.y() == 0
    Hand(app).tap(app.tab.page.edit)
    qtbot.waitUntil(lambda: app.window.tabs.y() == app.window.bars.handle.height())
    Hand(app).tap(app.tab.page.edit)
    qtbot.waitUntil(lambda: app.window.tabs.y() == 0)
