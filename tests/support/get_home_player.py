"""Plays Get Home as a person could: a moment to look, then five presses a second."""

from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

TICKS_TO_LOOK = 24
TICKS_PER_PRESS = 12
LONGEST_ROUND = 8 * 60
KEYS = {"U": "Up", "D": "Down", "R": "Right"}


def winning_presses(layout):
    """Return the presses that clear every wall, from left to right."""
    moves = [layout.steps_to_clear(group) for group in range(layout.groups)]
    return "R".join(("D" if steps > 0 else "U") * abs(steps) for steps in moves)


def winning_inputs(layout):
    runs = [(NO_INPUT, TICKS_TO_LOOK)]
    for press in winning_presses(layout):
        runs += [(press, 1), (NO_INPUT, TICKS_PER_PRESS - 1)]
    return Inputs.of([*runs, (NO_INPUT, LONGEST_ROUND)])


def win(app):
    for press in winning_presses(app.tab.play.game.layout):
        app.press(KEYS[press])
        app.run(0.2)
    app.run(8, step=0.05)
    assert app.tab.play.game.status is Status.WON


def lose(app):
    app.press("Space")
    app.run(8, step=0.05)
    assert app.tab.play.game.status is Status.LOST


def read_introductions(app):
    """Take down each card that introduces a kind of wall."""
    while app.tab.introductions.is_showing:
        app.click("Got it")
