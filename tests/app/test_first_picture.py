"""The shell is on the screen before its page is built, and that page imports only what it needs."""

import json
import subprocess
import sys

import pytest
from wayland import needs_weston, weston
from x11 import PATIENCE_SECONDS, focus, needs_x11, running, xdotool

from funfair.models.storage.shipped import shipped_path

FILM = shipped_path("animation", "animation1.txt")

# The real program, which says how things stand once its shell is painted. There it waits for a
# line of input, still inside the loop that painted. It ends when its film is asked to pause.
HELD_AT_THE_SHELL = """
import json, os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from funfair.app import cli
from funfair.controllers.animation.playback import PlaybackController
from funfair.views.shell import first_paint
from funfair.views.shell.header import HeaderTabs

def paint_header(tabs, event, paint=HeaderTabs.paintEvent):
    paint(tabs, event)
    if tabs.property("was_painted"):
        return
    tabs.setProperty("was_painted", True)
    window = tabs.window()
    shell = dict(
        tab=tabs.tabText(tabs.currentIndex()),
        has_page=tabs.currentWidget().page is not None,
        has_logo_focus=window.focusWidget() is tabs.logo,
        title=window.windowTitle(),
    )
    print(json.dumps(shell), flush=True)
    QTimer.singleShot(0, sys.stdin.readline)

def toggle(playback):
    print(QApplication.focusWidget().accessibleName(), flush=True)
    os._exit(0)

first_paint._LONGEST_WAIT_MILLISECONDS = 20_000  # the machine may be busy
HeaderTabs.paintEvent = paint_header
PlaybackController.toggle = toggle
cli.main(sys.argv[1:])
"""
LIST_IMPORTS = """
import sys
from PySide6.QtWidgets import QApplication
from funfair.app import cli
QApplication.exec = lambda _: print(*sys.modules) or 1
cli.main(sys.argv[1:])
"""
# PySide builds a class, with all its enums, only when it is first needed.
LIST_WIDGET_CLASSES = """
import sys
from PySide6 import QtWidgets
from funfair.app import cli
QtWidgets.QApplication.exec = lambda _: print(*loaded(QtWidgets.QWidget.__base__)) or 1

def loaded(base):
    for subclass in base.__subclasses__():
        yield subclass.__name__
        yield from loaded(subclass)

cli.main(sys.argv[1:])
"""
NEVER_AT_THE_START = {"sdl2", "funfair.models.sounds.sync"}
if sys.platform != "win32":  # there, the standard library imports it
    NEVER_AT_THE_START.add("subprocess")
NOT_FOR_A_GAME = {"chardet", "PIL", "funfair.models.animation.values.pictures"}
NOT_FOR_A_FILM = {
    "funfair.controllers.animation.arriving.artwork",
    "funfair.controllers.animation.studio",
    "funfair.models.level.level",
    "funfair.views.fairground",
    "funfair.views.widgets.picker",
}


def held_at_the_shell(environment, *arguments):
    command = [sys.executable, "-c", HELD_AT_THE_SHELL, *map(str, arguments)]
    return running(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def empty_shell(tab):
    return {"tab": tab, "has_page": False, "has_logo_focus": False, "title": "Funfair"}


def come_back_to(home, tab):
    home.mkdir()
    (home / "preferences.ini").write_text(f"[General]\nlast_tab={tab}\n")


@needs_x11
@pytest.mark.every_version
def test_a_key_that_is_pressed_on_the_shell_reaches_the_file(desktop, home):
    come_back_to(home, "crab")
    with held_at_the_shell(desktop, FILM) as program:
        assert json.loads(program.stdout.readline()) == empty_shell("Animation Player")
        focus(desktop, "^Funfair$")
        xdotool(desktop, "key", "space")
        output, _ = program.communicate("\n", timeout=PATIENCE_SECONDS)
    assert output == "Animation\n"


@needs_weston
@pytest.mark.every_version
def test_on_wayland_the_shell_is_painted_first_on_the_last_tab(desktop, home):
    come_back_to(home, "crab")
    with weston(desktop) as wayland, held_at_the_shell(wayland) as program:
        assert json.loads(program.stdout.readline()) == empty_shell("Crab")


@pytest.mark.parametrize(
    ("tab", "arguments", "needed", "unneeded"),
    [
        ("", [FILM], "funfair.views.animation.page", NOT_FOR_A_FILM | {"PIL"}),
        ("animation", [], "funfair.views.animation.page", NOT_FOR_A_FILM | {"chardet"}),
        ("", [], "funfair.views.fairground", NOT_FOR_A_GAME | {"funfair.models.level.pack"}),
        ("gravity", [], "funfair.views.gravity", NOT_FOR_A_GAME),
    ],
)
def test_the_first_picture_imports_only_what_it_needs(home, tab, arguments, needed, unneeded):
    come_back_to(home, tab)
    command = [sys.executable, "-c", LIST_IMPORTS, *arguments]
    imported = set(subprocess.check_output(command, text=True, timeout=60).split())
    assert needed in imported
    assert sorted(imported & (unneeded | NEVER_AT_THE_START)) == []


def test_a_film_starts_without_the_widget_classes_that_it_has_no_use_for():
    command = [sys.executable, "-c", LIST_WIDGET_CLASSES, FILM]
    loaded = set(subprocess.check_output(command, text=True, timeout=60).split())
    assert "QGraphicsView" in loaded
    assert sorted(loaded & {"QWizard", "QMdiArea"}) == []
