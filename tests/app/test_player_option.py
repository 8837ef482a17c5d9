"""`funfair --player NAME`, and the windows that follow one another in one run."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess

from funfair.app.cli import main
from funfair.models.players import progress_file
from funfair.models.players.player import Player
from funfair.models.players.roster import Roster

REPLAY = Path(__file__).parents[2] / "levels/gravity/01-first-light.replay"
PATIENCE = 60

# Clicks the next of `steps` whenever nothing is being read, prints what is on show, and quits.
SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication
from funfair.app import cli, gui
from funfair.views.shell.window import MainWindow

steps = sys.argv[1].split(",")
show_window = gui._show_window

def act(controller):
    dialog = QApplication.activeModalWidget()
    if controller.opener.busy:
        return
    step = steps.pop(0) if steps else "quit"
    if step == "report":
        windows = sum(isinstance(w, MainWindow) for w in QApplication.topLevelWidgets())
        files = len(controller.services.preferences.recent_files)
        message = dialog.list.message.text() if dialog else "-"
        print(controller.services.players.current.number, windows, files, message)
    elif step == "who":
        controller.own_commands.show_players()
    elif step == "quit":
        QApplication.closeAllWindows()
    else:
        buttons = dialog.findChildren(QAbstractButton)
        next(b for b in buttons if b.isVisible() and b.accessibleName().startswith(step)).click()

def show_and_act(controller, document):
    show_window(controller, document)
    sys.excepthook = sys.__excepthook__
    timer = QTimer(controller, interval=20)
    timer.timeout.connect(lambda: controller.window.isVisible() and act(controller))
    timer.start()

gui._show_window = show_and_act
sys.exit(cli.main(sys.argv[2:]))
"""


@pytest.fixture(autouse=True)
def roster(home):
    roster = Roster(home)
    roster.save(Player(number=1, name="Ada"))
    roster.add("Zoë", "owl")
    return roster


def command(steps, *arguments):
    return [sys.executable, "-c", SCRIPT, steps, *map(str, arguments)]


def reports(steps, *arguments):
    """Each line is the player's number, the windows alive, the recent files and any message."""
    run = subprocess.run(command(steps, *arguments), capture_output=True, timeout=PATIENCE)
    assert run.returncode == 0 and b"Traceback" not in run.stderr, run.stderr
    return run.stdout.decode().splitlines()


@pytest.mark.parametrize(
    "arguments",
    [
        ["--player", "ZOE\u0308", REPLAY],
        ["--window", REPLAY, "--player=zoë", "--language", "fr"],
    ],
)
def test_the_window_opens_as_the_player_with_the_files(arguments):
    assert reports("report", *arguments) == ["2 1 1 -"]


@pytest.mark.parametrize("files", [[], [str(REPLAY)], ["a.txt", "b.txt"]])
@pytest.mark.parametrize("name", ["Zoe", ""])
def test_an_unknown_name_lists_the_players_and_creates_nobody(roster, capsys, name, files):
    assert main(["--player", name, *files]) == 2
    assert capsys.readouterr().err == (
        f"funfair: error: no player is called '{name}'; the players are 'Ada', 'Zoë'\n"
    )
    assert len(roster.players()) == 2


def test_a_progress_file_is_offered_to_the_player_who_is_asked_for(roster, tmp_path, monkeypatch):
    path = tmp_path / "progress.json"
    path.write_bytes(progress_file.to_bytes([], roster.player(1)))
    calls = []
    monkeypatch.setattr("funfair.app.gui.run_window", lambda *given: calls.append(given) or 0)
    assert main(["--player", "Zoë", str(path)]) == 0
    assert calls == [([path], None, "Zoë")]


def test_a_command_takes_no_player(capsys):
    assert main(["check", str(REPLAY), "--player", "Ada"]) == 2
    assert "goes with no command" in capsys.readouterr().err


def test_with_no_terminal_the_window_asks_and_the_file_waits_for_the_answer():
    assert reports("report,Zo,report", "--window", "--player", "Cy", REPLAY) == [
        "1 1 0 No player is called Cy. Choose one, or add a new player.",
        "2 1 1 -",
    ]


def test_removing_the_current_player_is_undone_in_the_next_window():
    steps = "who,Change,Ada,Remove player,report,Undo,report,Ada,report"
    assert reports(steps) == ["2 1 0 Ada was removed.", "2 1 0 Ada is back.", "1 1 0 -"]


def test_a_file_is_handed_only_to_a_window_of_the_player(launch, qtbot):
    def run_beside(name):
        process = QProcess()
        program, *arguments = command("report", "--player", name, REPLAY)
        with qtbot.waitSignal(process.finished, timeout=PATIENCE * 1000):
            process.start(program, arguments)
        return bytes(process.readAllStandardOutput().data()).split()

    ada = launch("get_home", player=1)
    ada.controller.opener.listen_for_launches()
    assert run_beside("Zoë") == [b"2", b"1", b"1", b"-"]
    zoe = launch("get_home", player=2)
    zoe.controller.opener.listen_for_launches()  # she would get a file that names no player
    assert "gravity" not in ada.controller.tabs
    assert run_beside("Ada") == []
    qtbot.waitUntil(lambda: "gravity" in ada.controller.tabs)
    assert "gravity" not in zoe.controller.tabs
