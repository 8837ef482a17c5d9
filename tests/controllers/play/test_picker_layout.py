"""The picker fits its tiles to the window, and says what it shows."""

import pytest
from hand import Hand
from inspection import shown
from PySide6.QtCore import QPoint, QSize
from screens import go_to, open_in

from funfair.views.style.theme import LARGE, look


def open_picker(launch, game, size):
    app = open_in("en", QSize(*size), launch, game, LARGE)
    app.monkeypatch.setattr(look, "reduced_motion", True)
    app.press("Ctrl+L")
    shown(app.window)
    return app, app.tab.page.sheet.card.body


def is_whole(tile):
    has_room_for_words = tile.height() > 120
    return has_room_for_words and tile.visibleRegion().boundingRect() == tile.rect()


@pytest.mark.parametrize("size", [(960, 560), (1024, 560), (1200, 800), (1240, 800), (1920, 1080)])
@pytest.mark.parametrize("game", ["crab", "gravity", "noisettes"])
def test_every_shipped_group_is_whole_and_the_switcher_stays_put(launch, game, size):
    app, picker = open_picker(launch, game, size)
    place = picker.switcher.mapTo(app.window, QPoint()), picker.switcher.size()
    for button in picker.switcher.buttons.values():
        button.click()
        shown(app.window)
        assert all(map(is_whole, picker.buttons)), picker.group
        assert (picker.switcher.mapTo(app.window, QPoint()), picker.switcher.size()) == place
        assert picker.area.height() == picker.buttons[-1].geometry().bottom() + 1


def test_the_tiles_follow_the_window_and_keep_the_focus(launch):
    app, picker = open_picker(launch, "crab", (1920, 1080))
    app.click("The Coast")
    shown(app.window)
    ninth = picker.buttons[8]
    ninth.setFocus()
    wide = ninth.width()
    app.window.resize(1024, 560)
    shown(app.window)
    assert ninth.width() < wide and is_whole(ninth) and ninth.hasFocus()


def test_the_tiles_stay_whole_when_the_first_touch_enlarges_the_controls(launch):
    app = launch("crab", QSize(1024, 560))
    picker = go_to(app, "crab own levels").card.body
    shown(app.window)
    Hand(app).tap("The Coast")
    app.qtbot.waitUntil(lambda: look.for_fingers)
    shown(app.window)
    assert len(picker.buttons) == 9 and all(map(is_whole, picker.buttons))


def test_a_picker_says_its_group_and_how_much_is_in_it(launch, heard):
    app, _ = open_picker(launch, "crab", (1240, 800))
    assert heard[-1] == "Choose a level\nPractice. 3 levels"
    app.click("The Coast")
    assert heard[-1] == "The Coast. 9 levels"
    app.click("My Levels")
    assert heard[-1].startswith("My Levels. Build a level of your own!")


def test_the_tile_that_adds_to_a_group_is_not_counted(launch, heard):
    app = launch("gravity")
    go_to(app, "pack")
    assert any(text.endswith("1 level · 0 won") for text in heard)
    app.press("Escape")
    assert heard[-1].endswith("Packs. 1 pack")
