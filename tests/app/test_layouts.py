"""Real keys, by their places, in several keyboard layouts on a real X server."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from x11 import focus, needs_x11, running, wait_for, xdotool

pytestmark = [needs_x11, pytest.mark.slow]

# X's numbers for the keys that a US keyboard marks so.
PLACE = {"1": "10", "2": "11", "4": "13", "5": "14", "W": "25", "R": "27", "P": "33", "A": "38"}
PLACE |= {"S": "39", "D": "40", "H": "43", ";": "47", "Z": "52", "Shift": "50", "Ctrl": "37"}
PULLS = {"W": [0, -400], "A": [-400, 0], "S": [0, 400], "D": [400, 0]}
REPEATING_SECONDS = 1.2
OPEN_SPACE = "game: gravity\nname: Space\nStart\nx: 400\ny: 300\nOrb\nx: -99\n"

# The real program, which also answers each line on its input with how things stand.
REPORTING_APP = """
import json, sys
from PySide6.QtCore import QSocketNotifier
from funfair.app import cli
from funfair.app import gui

def create_window(*arguments, create=gui.create_window):
    controller, commands = create(*arguments), []
    controller.window.commanded.connect(lambda command: commands.append(command.name))

    def report():
        sys.stdin.readline()
        tabs, state = controller.tabs, {"commands": commands}
        state["tab"] = controller.services.preferences.last_tab
        state["active"] = controller.window.isActiveWindow() and "gravity" in tabs
        if "gravity" in tabs:
            player = tabs["gravity"].player
            state |= {"pull": player.play.game.gravity, "screen": player.play.screen.name}
        if "noisettes" in tabs:
            state["squirrel"] = tabs["noisettes"].player.board_input.selected
        print(json.dumps(state), flush=True)

    QSocketNotifier(0, QSocketNotifier.Type.Read, controller).activated.connect(report)
    return controller

gui.create_window = create_window
cli.main(sys.argv[1:])
"""


class Player:
    def __init__(self, desktop, program):
        self.desktop, self.program = desktop, program

    def state(self):
        print(file=self.program.stdin, flush=True)
        return json.loads(self.program.stdout.readline())

    def sees(self, **wanted):
        wait_for(wanted, lambda: wanted.items() <= self.state().items())

    def send(self, action, *keys):
        for key in keys:
            xdotool(self.desktop, action, "+".join(PLACE.get(it, it) for it in key.split("+")))

    def pulls(self, key, way):
        self.send("keydown", key)
        self.sees(pull=way)
        self.send("keyup", key)
        self.sees(pull=[0, 0])


@pytest.fixture
def play(desktop, home, tmp_path):
    @contextmanager
    def start(*layout, keys=""):
        subprocess.run(["setxkbmap", *layout], env=desktop, check=True)
        home.mkdir()
        (home / "preferences.ini").write_text(f'[General]\nkeys="{keys}", ""\n')
        (tmp_path / "space.txt").write_text(OPEN_SPACE)
        command = [sys.executable, "-c", REPORTING_APP, tmp_path / "space.txt"]
        with running(
            command, env=desktop, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as program:
            focus(desktop, "^Space")
            player = Player(desktop, program)
            player.sees(active=True)
            yield player
        assert not (home / "funfair.log").exists()

    return start


@pytest.mark.parametrize("layout", ["us", "ru", "fr", "us -variant colemak"])
def test_steering_and_digits_go_by_place(play, layout):
    with play(*layout.split()) as player:
        for key, way in PULLS.items():
            player.pulls(key, way)
        player.send("key", "Ctrl+5")
        player.sees(tab="noisettes", squirrel="red")
        player.send("key", "2")
        player.sees(squirrel="grey", commands=[])


def test_letter_commands_work_in_another_script(play):
    with play("ru") as player:
        player.send("key", "S", "P")
        player.sees(screen="PAUSED")
        player.send("key", "R")
        player.sees(screen="READY", commands=["PAUSE", "RESTART"])


def test_a_chosen_key_keeps_its_character(play):
    with play("fr", keys="second_U=W") as player:
        player.pulls("Z", PULLS["W"])  # where AZERTY has its W


def test_a_sign_does_not_stick_when_shift_goes_down(play):
    with play("us", keys="second_D=;") as player:
        player.send("keydown", ";")
        player.sees(pull=PULLS["S"])
        player.send("keydown", "Shift")
        player.send("keyup", ";")
        player.sees(pull=[0, 0])
        player.pulls(";", PULLS["S"])


def test_a_held_command_acts_once_and_a_held_arrow_outlasts_it(play):
    with play("us") as player:
        player.send("keydown", "Down")
        for key, screen in (
            ("P", "PAUSED"),
            ("R", "PLAYING"),
            ("Escape", "PAUSED"),
            ("P", "PLAYING"),
            ("F11", "PLAYING"),
        ):
            player.send("keydown", key)
            time.sleep(REPEATING_SECONDS)
            player.send("keyup", key)
            player.sees(screen=screen)
        player.sees(pull=PULLS["S"], commands=["PAUSE", "RESTART", "PAUSE", "FULL_SCREEN"])
