"""How to Play, beside a bare widget that repaints the whole window's area."""

import pytest
from measuring import (
    assert_draws,
    bare_repaint,
    paint,
    report,
    report_waiting,
    seconds,
    side_by_side,
)

SIZE = (1280, 800)
FRAMES = 10


@pytest.mark.parametrize("name", ["crab", "gravity"])
def test_how_to_play_opens_and_moves_quickly(app, name):
    repaint = bare_repaint(app.qtbot, SIZE)
    app.window.resize(*SIZE)
    app.activate()
    player = app.go_to(name).player

    def play_pictures():
        clocks = app.running_clocks()
        for _ in range(FRAMES):
            for clock in clocks:
                clock.advance(1 / 30)
            paint()

    def repaint_as_often():
        for _ in range(FRAMES):
            repaint()

    def open_sheet():
        player.show_rules()
        paint()

    app.window.repaint()  # a test's window paints nothing until it is first asked to
    first_opening = seconds(open_sheet)
    report_waiting(f"{name}: opening How to Play", open_sheet, rounds=2)
    (opening,) = side_by_side(open_sheet, rounds=3)
    app.qtbot.wait(300)  # for the sheet's entrance
    assert_draws(app.window, play_pictures)
    pictures, bare = side_by_side(play_pictures, repaint_as_often, rounds=7)
    floor = bare / FRAMES
    report(f"{name}: a frame of How to Play's pictures", pictures / FRAMES, floor, at_most=40)
    report(f"{name}: opening How to Play for the first time", first_opening, floor, at_most=900)
    report(f"{name}: opening it again", opening, floor, at_most=700)
