"""Pickers, sheets and dialogs, worked with real touch events."""

from datetime import date

import pytest
from attrs import evolve
from classroom import Lesson
from hand import Hand, at
from household import join, win_gravity
from inspection import shown
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QColorDialog,
    QLabel,
    QTableView,
    QToolButton,
    QToolTip,
)
from screens import NETBOOK, first_tab_for, go_to, gravity_levels, open_in

from funfair.views.fairground.page import FairgroundPage
from funfair.views.players.bests import BestsSheet
from funfair.views.style.theme import FINGER_WIDTH, LARGE
from funfair.views.touch.fingers import STARTS_QT_DRAG


@pytest.fixture
def visit(launch):
    """Go to a screen on a small touch screen. Return the app, a hand, and a dialog or a sheet."""

    def open_at(screen):
        app = open_in("en", NETBOOK, launch, first_tab_for(screen), LARGE)
        top = go_to(app, screen)
        shown(top)
        return app, Hand(app), top if top.isWindow() else top.card.body

    yield open_at
    QToolTip.hideText()


def button_in(top, name):
    shown(top)
    buttons = filter(QAbstractButton.isVisible, top.findChildren(QAbstractButton))
    (button,) = (button for button in buttons if (button.accessibleName() or button.text()) == name)
    return button


def cell(view, row, column=0):
    middle = view.visualRect(view.model().index(row, column)).center()
    return at(view, middle.x(), middle.y())


@pytest.mark.parametrize("screen", ["many levels", "long pack", "crab start from"])
def test_a_swipe_scrolls_a_picker_and_starts_nothing(visit, screen):
    app, hand, sheet = visit(screen)
    picker = getattr(sheet, "picker", sheet)
    hand.swipe(picker.buttons[1], down=-60)
    assert picker.area.verticalScrollBar().value() > 40
    hand.swipe_to(picker.buttons[-1])
    assert sheet.isVisible()
    hand.tap(picker.buttons[-1])
    app.qtbot.waitUntil(lambda: app.tab.page.sheet.card is None)


def test_a_swipe_starts_nothing_where_there_is_nothing_to_scroll(visit):
    _, hand, picker = visit("gravity levels")
    hand.swipe(picker.buttons[0], down=30)
    hand.swipe(picker.buttons[0], across=30)
    assert picker.isVisible()


def test_a_long_press_opens_a_tiles_menu_under_its_whole_name(visit):
    app, hand, _ = visit("my levels")
    mine = app.tab.player.levels.library.mine
    name = "A <b>very</b> long name & more, which no tile has the room for"
    mine.add(evolve(gravity_levels()[0], name=name))
    mine.show()
    shown(app.window)
    hand.long_press(app.tab.page.sheet.card.body.buttons[2])
    assert QApplication.activePopupWidget().findChild(QLabel).text() == name
    hand.choose("Duplicate")
    assert len(mine.levels()) == 3


def test_a_long_press_shows_the_tip_of_a_tile_that_has_no_menu(visit):
    _, hand, picker = visit("puzzle levels")
    hand.long_press(picker.buttons[1])
    assert picker.buttons[1].tile.title in QToolTip.text() and picker.isVisible()


@pytest.mark.parametrize("offset", [(-19, 0), (19, 0), (0, -19), (0, 19)])
def test_a_tiles_dots_are_a_finger_wide(visit, offset):
    _, hand, picker = visit("my levels")
    tile = picker.buttons[1]
    hand.tap(at(tile, tile.width() - 22, 22) + QPoint(*offset))
    hand.choose("Delete")
    assert len(picker.buttons) == 1


@pytest.mark.parametrize("y", [1, FINGER_WIDTH - 1])
def test_a_leaders_chip_is_a_finger_high_and_the_bests_race_by_finger(visit, heard, y):
    app, hand, picker = visit("who leads")
    hand.tap(at(picker.buttons[0], 30, y))
    sheet = app.tab.page.sheet.card.body
    assert isinstance(sheet, BestsSheet) and "1. " + "Ж" * 40 in heard[-1]
    shown(sheet)
    (name,) = (label for label in sheet.findChildren(QLabel) if label.text().endswith("…"))
    hand.long_press(name)
    assert "Ж" * 40 in QToolTip.text()
    hand.tap("Race Ж")
    assert app.tab.page.sheet.card is None


def test_long_bests_scroll(visit):
    app, hand, picker = visit("gravity levels")
    for number in range(12):
        win_gravity(join(app, f"Player {number}!"), gravity_levels()[0], ("D", 200))
    picker.refresh()
    shown(picker)
    hand.tap(at(picker.buttons[0], 30, 20))
    table = app.tab.page.sheet.card.body.table
    shown(table)
    before = table.verticalScrollBar().value()
    hand.swipe(table.viewport(), down=80 if before else -80)
    assert abs(table.verticalScrollBar().value() - before) > 40


def test_the_pack_makers_list_ticks_reorders_and_scrolls(visit, heard):
    _, hand, sheet = visit("long new edition")
    levels = sheet.levels
    hand.tap(at(levels, FINGER_WIDTH - 2, FINGER_WIDTH + 2))
    assert sheet.ticked()[:3] == [0, 2, 3]
    grip = levels.viewport().width() - FINGER_WIDTH / 2
    hand.drag(at(levels, grip, 20), at(levels, grip, 100))
    assert sheet.ticked()[:3] == [2, 0, 3] and heard[-1].endswith("is now number 3")
    hand.tap("Move down")
    order = sheet.ticked()
    assert order[:3] == [2, 3, 0]
    hand.swipe(at(levels, 10, 110), down=-100)
    assert levels.verticalScrollBar().value() > 60 and sheet.ticked() == order


def test_a_row_that_is_dragged_past_the_end_of_the_view_scrolls_it(visit):
    _, hand, sheet = visit("long new edition")
    levels = sheet.levels
    corner = levels.viewport().rect().bottomRight()
    below = at(levels, corner.x() - 20, corner.y() + 50)
    hand.drag(at(levels, corner.x() - 20, 20), below, below + QPoint(0, 16))
    assert sheet.ticked().index(0) > 6 and levels.verticalScrollBar().value() > 0


def test_the_class_table_scrolls_sorts_explains_and_watches(visit, heard):
    app, hand, _ = visit("gravity levels")
    lesson = Lesson(levels=12)
    folder = app.services.files.folder / "handed in"
    lesson.write_pack(folder)
    for name in "ABCDEFGHIJKL":
        lesson.write_results(folder, name, [lesson.run(0)])
    app.drop(folder)
    app.qtbot.waitUntil(lambda: "The table is ready: 12 players" in heard, timeout=60_000)
    sheet = app.tab.page.sheet.card.body
    table = sheet.table
    shown(sheet)
    assert min(table.rowHeight(0), table.horizontalHeader().height()) >= FINGER_WIDTH
    hand.swipe(cell(table, 2, 1), down=-70)
    hand.swipe(table.viewport(), across=-70)
    assert table.verticalScrollBar().value() > 40 and table.horizontalScrollBar().value() > 40
    hand.tap(table.corner)
    assert table.cells.name_at(0) == "L" and heard[-1] == "Sorted by Player, reversed"
    hand.tap(at(table.horizontalHeader(), table.columnViewportPosition(2) + 20, 20))
    assert heard[-1] == "Sorted by 2. Drop 2"
    row = table.rowAt(table.viewport().height() // 2)
    hand.long_press(cell(table, row, 1))
    assert f"{table.cells.name_at(row)} · 1. Drop 1" in QToolTip.text() and sheet.isVisible()
    hand.tap(cell(table, row, 1))
    app.qtbot.waitUntil(lambda: app.tab.page.sheet.card is None, timeout=60_000)


def test_a_player_is_added_and_a_refusal_is_heard(visit, heard):
    app, hand, dialog = visit("players")
    hand.tap(button_in(dialog, "New player"))
    dialog.form.field.setText("2")
    hand.tap(button_in(dialog, "Add"))
    assert heard[-1] == dialog.form.message.text() != ""
    hand.tap(button_in(dialog, "Star"))
    assert button_in(dialog, "Star").height() > 2 * FINGER_WIDTH
    dialog.form.field.setText("Star")
    hand.tap(button_in(dialog, "Add"))
    assert dialog.form is None
    assert "Star" in [player.name for player in app.services.players.roster.players()]


@pytest.mark.parametrize(
    ("screen", "way_out"), [("progress", "Close"), ("import preview", "Cancel")]
)
def test_the_boards_of_progress_scroll(visit, screen, way_out):
    _, hand, dialog = visit(screen)
    hand.swipe(dialog.boards.viewport(), down=-50)
    assert dialog.boards.verticalScrollBar().value() > 30
    names = [label.accessibleName() for label in dialog.findChildren(QLabel)]
    assert "Best score, none yet" in names
    hand.tap(button_in(dialog, way_out))
    assert QApplication.activeModalWidget() is not dialog


def test_a_day_of_the_calendar_is_chosen_heard_and_played(visit, heard, monkeypatch):
    monkeypatch.setattr("funfair.controllers.today.daily_flow.today", lambda: date(2027, 4, 20))
    _, hand, dialog = visit("calendar")
    hand.tap(dialog.findChild(QToolButton, "qt_calendar_prevmonth"))
    days = dialog.findChild(QTableView)
    assert days.rowHeight(3) >= FINGER_WIDTH
    hand.tap(cell(days, 3, 2))
    assert dialog.day == date(2027, 3, 10)
    assert heard[-1].startswith("Wednesday") and heard[-1].endswith("2027, not won")
    assert dialog.play.accessibleDescription() == heard[-1]
    hand.tap(dialog.play)
    assert QApplication.activeModalWidget() is None


def test_a_picture_is_exported_and_the_end_is_heard(visit, heard, tmp_path):
    app, hand, dialog = visit("export of scenes")
    hand.tap(button_in(dialog, "PNG"))
    shown(dialog)
    right = dialog.sizes.scale.width()
    for from_right, y in ((2, 2), (38, 38), (42, 2), (78, 38), (60, 20)):
        before = dialog.sizes.scale.value()
        hand.tap(at(dialog.sizes.scale, right - from_right, y))
        assert dialog.sizes.scale.value() - before == (25 if from_right < FINGER_WIDTH else -25)
    app.will_save_to(tmp_path / "still.png")
    hand.tap(dialog.export_button)
    app.qtbot.waitUntil(lambda: heard[-1].startswith("Exported"), timeout=60_000)
    assert "Writing still.png…" in heard and (tmp_path / "still.png").exists()


def test_a_swipe_from_a_swatch_starts_no_drag_that_waits_for_a_mouse(visit):
    app, hand, _ = visit("gravity levels")
    dialog = QColorDialog(app.window)
    dialog.open()
    dialog.activateWindow()
    app.qtbot.waitUntil(dialog.isActiveWindow)
    swatches = [widget for widget in shown(dialog) if any(map(widget.inherits, STARTS_QT_DRAG))]
    assert len(swatches) == 3
    for swatch in swatches:
        hand.swipe(at(swatch, 14, 12), across=60)
    assert dialog.currentColor().name() == "#ffffff" and not dialog.findChildren(QDrag)
    hand.tap(at(swatches[0], 14, 12))
    assert dialog.currentColor().name() == "#000000"
    dialog.reject()


def test_a_report_scrolls_and_closes(visit):
    _, hand, dialog = visit("report")
    hand.swipe(dialog.report.viewport(), down=-100)
    assert dialog.report.verticalScrollBar().value() > 2
    assert not dialog.report.textCursor().hasSelection()
    hand.tap(button_in(dialog, "Close"))
    assert not dialog.isVisible()


def test_the_fairground_explains_a_ticket_and_opens_a_stall(visit):
    app, hand, _ = visit("full fairground")
    page = app.window.findChild(FairgroundPage)
    hand.long_press(page.waiting[0])
    assert "Room" in QToolTip.text() and app.is_on_fairground
    hand.tap(page.stalls[2])
    assert app.controller.current_spec().name == "crab"
