"""A frame of How to Play, and its opening, against a frame of the game on the title screen."""

import pytest
from measuring import paint, report, side_by_side

from funfair.controllers.play.clock import Clock


@pytest.mark.parametrize("name", ["crab", "gravity"])
def test_the_pictures_cost_little_more_than_the_game(app, name):
    app.window.resize(1240, 800)
    player = app.go_to(name).player

    def second(frames):
        clocks = [clock for clock in app.window.findChildren(Clock) if clock.running]
        for _ in range(frames):
            for clock in clocks:
                clock.advance(1 / frames)
            paint()

    def open_sheet():
        player.show_rules()
        paint()

    def title_second():
        player.show_title()
        second(60)

    def sheet_second():
        open_sheet()
        second(30)

    opening, ours, theirs = side_by_side(open_sheet, sheet_second, title_second, rounds=7)
    report(f"{name}: opening How to Play", opening, theirs, at_most=1)
    report(f"{name}: its first second", ours, theirs, at_most=2)
