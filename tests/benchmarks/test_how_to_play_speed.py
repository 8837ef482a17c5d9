"""How to Play, against the game that plays itself on the title screen."""

import pytest
from measuring import assert_draws, paint, report, seconds, side_by_side


@pytest.mark.parametrize("name", ["crab", "gravity"])
def test_the_pictures_cost_little_more_than_the_game(app, name):
    app.window.resize(1280, 800)
    player = app.go_to(name).player

    def second(frames):
        clocks = app.running_clocks()
        for _ in range(frames):
            for clock in clocks:
                clock.advance(1 / frames)
            paint()

    def open_sheet():
        player.show_rules()
        paint()

    (title,) = side_by_side(lambda: second(60), rounds=7)
    first_opening = seconds(open_sheet)
    (opening,) = side_by_side(open_sheet, rounds=7)
    app.qtbot.wait(300)  # for the sheet's entrance
    assert_draws(app.window, lambda: second(30))
    (pictures,) = side_by_side(lambda: second(30), rounds=7)
    report(f"{name}: opening How to Play for the first time", first_opening, title, at_most=1)
    report(f"{name}: opening it again", opening, title, at_most=1)
    report(f"{name}: a second of its pictures", pictures, title, at_most=1)
