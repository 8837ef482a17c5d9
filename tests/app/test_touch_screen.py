"""The real program, with touches that come through a real X server."""

import json
import subprocess
import sys

import pytest
from touch_screen import needs_xorg, tablet
from x11 import running, wait_for

pytestmark = [pytest.mark.every_version, needs_xorg]

# The real program. Each line on its input asks what is on the screen, and where.
PROGRAM = """
import json, sys
from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QToolTip
from funfair.app import cli, gui

def middle(widget, area):
    return widget.mapToGlobal(area.center()).toTuple()

def create_window(*arguments, create=gui.create_window):
    controller = create(*arguments)
    window = controller.window

    def answer():
        sys.stdin.readline()
        buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
        areas = [each for each in window.findChildren(QScrollArea) if each.isVisible()]
        names = {each: each.accessibleName() or each.text() for each in buttons}
        places = {names[each]: middle(each, each.rect()) for each in buttons}
        menu = QApplication.activePopupWidget() or window.menuBar()
        for action in menu.actions():
            places[action.iconText()] = middle(menu, menu.actionGeometry(action))
        state = dict(
            places=places if window.isActiveWindow() else {},
            held=sorted(names[each] for each in buttons if each.isDown()),
            is_scrolled=any(each.verticalScrollBar().value() for each in areas),
            has_tooltip=QToolTip.isVisible(),
            is_full_screen=window.isFullScreen(),
        )
        print(json.dumps(state), flush=True)

    QSocketNotifier(0, QSocketNotifier.Type.Read, controller).activated.connect(answer)
    return controller

gui.create_window = create_window
cli.main([])
"""


class Onlooker:
    def __init__(self, program):
        self.program = program

    def look(self):
        print(file=self.program.stdin, flush=True)
        return json.loads(self.program.stdout.readline())

    def sees(self, **wanted):
        wait_for(wanted, lambda: wanted.items() <= self.look().items())

    def find(self, name):
        """Return the middle of a button or a menu, once it has stayed still for a few looks."""
        seen = []

        def has_settled():
            places = self.look()["places"]
            seen.append(next((places[each] for each in places if each.startswith(name)), None))
            return seen[-1] and seen[-6:] == [seen[-1]] * 6

        wait_for(name, has_settled)
        return seen[-1]


def test_taps_a_swipe_a_menu_two_fingers_and_a_long_press(home, user_folder):
    command = [sys.executable, "-c", PROGRAM]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with tablet() as (desktop, screen), running(command, env=desktop, **pipes) as program:
        funfair = Onlooker(program)
        screen.tap(*funfair.find("Gravity Ball"))
        screen.tap(*funfair.find("How to play"))
        funfair.find("Back")
        screen.swipe_up(500, 450, distance=200)
        funfair.sees(is_scrolled=True)

        screen.tap(*funfair.find("View"))
        screen.tap(*funfair.find("Get Home"))
        up = funfair.find("Move the wall up")
        down = funfair.find("Move the wall down")
        screen.press(*up, finger=1)
        screen.press(*down, finger=2)
        wait_for("two held buttons", lambda: len(funfair.look()["held"]) == 2)
        screen.lift(*up, finger=1)
        screen.lift(*down, finger=2)
        funfair.sees(held=[])

        screen.tap(*funfair.find("View"))
        screen.tap(*funfair.find("Full Screen"))
        funfair.sees(is_full_screen=True)
        handle = funfair.find("Show the menus")
        screen.press(*handle)
        funfair.sees(has_tooltip=True)
        screen.lift(*handle)
        screen.tap(*handle)
        screen.tap(*funfair.find("Leave full screen"))
        funfair.sees(is_full_screen=False)
    assert not (home / "funfair.log").exists()
