"""The real program under a real Wayland compositor."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from wayland import needs_weston, weston
from x11 import PATIENCE_SECONDS, running, wait_for, xdotool

pytestmark = [pytest.mark.every_version, needs_weston]

ROOT = Path(__file__).parents[2]
FUNFAIR = [sys.executable, "-m", "funfair.app"]
DISMISSAL_SECONDS = 0.5  # time enough for a compositor to close a popup that it refuses

# The real program. Each line on its input presses buttons of a pad, and asks how things stand.
PROGRAM_WITH_A_PAD = f"""
import json, sys
from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication
from funfair.app import cli, gui
sys.path.append({str(ROOT / "tests/support")!r})

def create_window(*arguments, create=gui.create_window):
    controller = create(*arguments)
    gamepads = controller.services.controls.gamepads
    pads = []

    def answer():
        for name in sys.stdin.readline().split():
            if name == "plug":
                from virtual_pad import VirtualPad
                pads.append(VirtualPad(gamepads.poll))
            else:
                pads[0].press(name)
        popup = QApplication.activePopupWidget()
        focus = QApplication.focusWidget()
        state = dict(
            platform=QApplication.platformName(),
            is_ready=controller.pads is not None and not controller.pads.loader.busy,
            is_active=controller.window.isActiveWindow(),
            tab=controller.current_spec().name,
            popup=popup.metaObject().className() if popup else "",
            is_popup_drawn=bool(popup) and popup.windowHandle().isExposed(),
            focus=focus.accessibleName() if focus else "",
            language=controller.services.preferences.language,
        )
        print(json.dumps(state), flush=True)

    QSocketNotifier(0, QSocketNotifier.Type.Read, controller).activated.connect(answer)
    return controller

gui.create_window = create_window
cli.main(sys.argv[1:])
"""
ANOTHER_PROGRAM = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.showMaximized()
application.exec()
"""


class Remote:
    def __init__(self, program):
        self.program = program

    def press(self, *buttons):
        print(*buttons, file=self.program.stdin, flush=True)
        return json.loads(self.program.stdout.readline())

    def sees(self, **wanted):
        wait_for(wanted, lambda: wanted.items() <= self.press().items())

    def keeps_a_popup(self, kind):
        self.sees(popup=kind, is_popup_drawn=True)
        time.sleep(DISMISSAL_SECONDS)
        assert self.press()["popup"] == kind


@pytest.fixture
def wayland(desktop):
    with weston(desktop) as environment:
        yield environment


@contextmanager
def funfair_on(wayland, *arguments):
    command = [sys.executable, "-c", PROGRAM_WITH_A_PAD, *arguments]
    with running(command, env=wayland, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        remote = Remote(program)
        remote.sees(platform="wayland", is_active=True, is_ready=True)
        yield remote


def test_keys_and_a_gamepad_each_open_menus_and_a_list(desktop, wayland, home):
    with funfair_on(wayland) as funfair:
        funfair.press("plug", "RB", "RB", "Select", "Select")  # before any key or click
        funfair.keeps_a_popup("QMenu")
        funfair.press("B")
        funfair.sees(popup="", tab="get_home")

        xdotool(desktop, "key", "alt+g")
        funfair.keeps_a_popup("QMenu")
        xdotool(desktop, "key", "--delay", "100", "Escape", "Escape", "ctrl+5")
        funfair.sees(popup="", tab="noisettes")

        funfair.press("Select", "Select", "L", "L")  # after a key, but not in answer to one
        funfair.keeps_a_popup("QMenu")
        funfair.press("U", "U", "A")  # Preferences
        funfair.sees(popup="", is_active=False)
        wait_for("the languages", lambda: funfair.press("RB")["focus"] == "Language")
        funfair.press("A")
        funfair.keeps_a_popup("QComboBoxPrivateContainer")
        funfair.press("D", "A")
        funfair.sees(popup="", language="en")
    assert not (home / "funfair.log").exists()


def test_a_file_that_is_handed_over_raises_the_window(wayland):
    with (
        funfair_on(wayland) as funfair,
        running([sys.executable, "-c", ANOTHER_PROGRAM], env=wayland),
    ):
        funfair.sees(is_active=False)
        launch = [*FUNFAIR, str(ROOT / "levels/noisettes/01.txt")]
        subprocess.run(launch, env=wayland, check=True, timeout=PATIENCE_SECONDS)
        funfair.sees(is_active=True, tab="noisettes")


def test_the_player_is_called_funfair(wayland, tmp_path):
    film = tmp_path / "film.txt"
    film.write_text("frames: 10\nspeed: 10\nCircle\nr: 50\n")
    traced = {**wayland, "WAYLAND_DEBUG": "client"}
    options = {"capture_output": True, "text": True, "timeout": PATIENCE_SECONDS}
    run = subprocess.run([*FUNFAIR, "play", film], env=traced, check=True, **options)
    assert set(re.findall(r'set_app_id\("(.*)"\)', run.stderr)) == {"funfair"}
