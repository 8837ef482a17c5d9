"""Taps, swipes, long presses and pinches, made of real touch events."""

from contextlib import nullcontext

import pytest
from hand import LONG_PRESS_MILLISECONDS, Hand, at, quick_long_presses, touch_screen
from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QScrollArea,
    QScroller,
    QSlider,
    QToolTip,
)
from shiboken6 import delete

from funfair.views.editing.canvas import Canvas
from funfair.views.shell import dialogs
from funfair.views.stage.stage import Stage, StageScene
from funfair.views.style.theme import COMPACT, FINGER_WIDTH, LARGE, look
from funfair.views.touch.scrolling import scroller_of
from funfair.views.widgets.controls import Button, column, holder


@pytest.fixture
def first_tab():
    return "fairground"


@pytest.fixture
def show(app):
    """Puts widgets in a dialog of the window's, as any new dialog would be."""
    app.services.preferences.control_size = COMPACT

    def show_in_dialog(*widgets):
        dialog = QDialog(app.window)
        dialog.setLayout(column(*widgets))
        dialog.resize(400, 400)
        dialog.open()
        dialog.activateWindow()
        app.qtbot.waitUntil(dialog.isActiveWindow)

    return show_in_dialog


def list_of_buttons(count):
    clicked = []
    buttons = [Button(str(n), on_click=lambda n=n: clicked.append(n)) for n in range(count)]
    area = QScrollArea(widgetResizable=True)
    area.setWidget(holder(column(*buttons)))
    return area, buttons, clicked


def with_scene(stage):
    stage.show_scene(StageScene(0, 0, 400, 400))
    return stage


def test_a_swipe_scrolls_by_its_length_and_presses_nothing(hand, show):
    area, buttons, clicked = list_of_buttons(40)
    show(area)
    hand.swipe(buttons[5], down=-160)
    assert area.verticalScrollBar().value() == pytest.approx(160, abs=2)
    assert not clicked
    hand.swipe_to(buttons[20])
    hand.tap(buttons[20])
    assert clicked == [20]


def test_a_swipe_presses_nothing_where_there_is_nothing_to_scroll(hand, show):
    area, buttons, clicked = list_of_buttons(2)
    show(area)
    hand.swipe(buttons[0], across=60)
    assert not clicked


def test_a_tap_may_wobble(hand, show):
    area, buttons, clicked = list_of_buttons(40)
    show(area)
    hand.drag(at(buttons[1], 50, 15), at(buttons[1], 56, 21))
    assert clicked == [1]


def test_a_flick_glides_on_and_a_tap_only_catches_it(hand, show, qtbot):
    area, _, clicked = list_of_buttons(400)
    show(area)
    hand.press(at(area, 100, 350))
    for y in range(330, 30, -30):
        qtbot.wait(5)
        hand.move(at(area, 100, y))
    hand.lift()
    assert scroller_of(area).is_gliding
    hand.tap(at(area, 100, 100))
    assert not clicked


@pytest.mark.parametrize("kind", [QPlainTextEdit, QListWidget])
def test_what_scrolls_by_lines_follows_the_finger_too(hand, show, kind):
    area = kind()
    lines = [f"line {number}" for number in range(300)]
    if kind is QListWidget:
        area.addItems(lines)
    else:
        area.setPlainText("\n".join(lines))
    show(area)
    hand.swipe(at(area, 100, 300), down=-area.viewport().height() // 2)
    bar = area.verticalScrollBar()
    assert bar.value() == pytest.approx(bar.pageStep() / 2, abs=1)


def test_a_slider_is_dragged_along_and_scrolled_across(hand, show):
    area, _, _ = list_of_buttons(40)
    slider = QSlider(Qt.Orientation.Horizontal)
    area.widget().layout().insertWidget(3, slider)
    show(area)
    hand.swipe(at(slider, 8, slider.height() / 2), across=150)
    assert slider.value() > 30
    assert area.verticalScrollBar().value() == 0
    hand.swipe(slider, down=-80)
    assert area.verticalScrollBar().value() > 60


def test_a_combo_box_opens_scrolls_and_chooses(hand, show, qtbot):
    box = QComboBox()
    box.addItems([str(number) for number in range(100)])
    show(box)
    hand.tap(box)
    rows = box.view()
    qtbot.waitUntil(rows.isVisible)
    hand.swipe(at(rows, 50, rows.height() - 20), down=-100)
    assert rows.isVisible() and box.currentIndex() == 0
    row = rows.indexAt(QPoint(50, 30)).row()
    hand.tap(at(rows, 50, 30))
    qtbot.waitUntil(lambda: not rows.isVisible())
    assert box.currentIndex() == row > 2


def test_a_tap_focuses_text_and_a_double_tap_selects_a_word(hand, show):
    field = QLineEdit("hazel nuts")
    show(QLineEdit(), field)
    hand.double_tap(at(field, 20, field.height() / 2))
    assert field.hasFocus()
    assert field.selectedText() == "hazel"


def test_two_slow_taps_are_no_double_tap(hand, show, qtbot):
    field = QLineEdit("hazel nuts")
    show(field)
    hand.tap(at(field, 20, field.height() / 2))
    qtbot.wait(QApplication.doubleClickInterval() + 50)
    hand.tap(at(field, 20, field.height() / 2))
    assert not field.selectedText()


def test_a_long_press_opens_the_menu_and_a_tap_elsewhere_only_closes_it(hand, show):
    clicked = []
    button = Button("Go", on_click=lambda: clicked.append(True))
    field = QLineEdit("hazel")
    show(button, field)
    hand.long_press(field)
    assert QApplication.activePopupWidget() is not None
    hand.tap(at(button, 10, 10))
    assert QApplication.activePopupWidget() is None
    assert not clicked


def test_a_long_press_names_an_icon_but_clicks_a_button_with_words(hand, show, qtbot):
    clicked = []
    icon = Button("Undo", "undo", lambda: clicked.append("icon"), role="icon")
    worded = Button("Redo", on_click=lambda: clicked.append("worded"))
    show(icon, worded)
    hand.long_press(icon)
    assert "Undo" in QToolTip.text()
    (tip,) = [each for each in QApplication.topLevelWidgets() if each.inherits("QTipLabel")]
    assert tip.y() < icon.mapToGlobal(icon.rect().center()).y()  # not under the hand
    assert not icon.isDown()
    hand.long_press(worded)
    assert clicked == ["worded"]


def test_each_finger_works_its_own_control(hand, show):
    stage = with_scene(Stage("stage"))
    stage.takes_fingers = True
    button = Button("Hurry")
    seen = []
    stage.finger_pressed.connect(lambda number, _: seen.append(("down", number)))
    stage.finger_lifted.connect(lambda number, _: seen.append(("up", number)))
    show(stage, button)
    hand.press(button, finger=0)
    hand.press(at(stage, 50, 50), finger=1)
    hand.press(at(stage, 150, 50), finger=2)
    hand.lift(finger=1)
    assert button.isDown()
    assert seen == [("down", 1), ("down", 2), ("up", 1)]
    hand.lift(finger=0)
    hand.lift(finger=2)
    assert not button.isDown()
    assert seen[-1] == ("up", 2)


def test_a_pinch_zooms_about_the_fingers_and_presses_nothing(hand, show):
    canvas = with_scene(Canvas("canvas"))
    pressed = []
    canvas.pointer_pressed.connect(pressed.append)
    show(canvas)
    pixel = canvas.pixel
    between_fingers = canvas.mapToScene(QPoint(200, 150))
    hand.pinch(at(canvas, 200, 150), 80, 240)
    assert canvas.pixel == pytest.approx(pixel / 3, rel=0.01)
    assert (canvas.mapFromScene(between_fingers) - QPoint(200, 150)).manhattanLength() < 30
    assert not pressed


def test_the_menus_work_by_finger(app, hand):
    hand.open_menu("view")
    hand.choose("Crab")
    assert app.controller.current_spec().name == "crab"


def test_controls_grow_at_the_first_touch(app, hand, qtbot):
    assert not look.for_fingers
    hand.tap(app.window.tabs.logo)
    qtbot.waitUntil(lambda: look.for_fingers)


def test_a_second_finger_leaves_a_swipe_alone(hand, show):
    area, buttons, clicked = list_of_buttons(40)
    show(area)
    hand.press(at(area, 100, 340), finger=0)
    hand.press(at(area, 200, 100), finger=1)
    hand.slide(at(area, 100, 280), finger=0)
    hand.slide(at(area, 200, 40), finger=1)
    hand.tap(buttons[5], finger=2)
    hand.slide(at(area, 100, 240), finger=0)
    QTest.qWait(150)
    hand.lift(finger=1)
    hand.lift(finger=0)
    assert area.verticalScrollBar().value() == pytest.approx(100, abs=2)
    assert not clicked


@pytest.mark.parametrize("wait", [0, 3 * LONG_PRESS_MILLISECONDS], ids=["tap", "long press"])
def test_what_has_gone_from_under_a_finger_is_not_worked(hand, show, wait):
    field = QLineEdit("hazel nuts")
    show(QLineEdit(), field)
    field.cursorPositionChanged.connect(lambda: pytest.fail("the hidden field was pressed"))
    with quick_long_presses() if wait else nullcontext():
        hand.press(at(field, 10, 10))
    field.hide()
    QTest.qWait(wait)
    hand.lift()
    assert QApplication.activePopupWidget() is None


def test_a_widget_may_be_deleted_under_a_finger(hand, show):
    area, _, clicked = list_of_buttons(40)
    button = Button("Go", on_click=lambda: clicked.append("go"))
    show(area, button)
    hand.press(at(area, 100, 200), finger=0)
    hand.slide(at(area, 100, 100), finger=0)
    hand.press(button, finger=1)
    delete(area)
    delete(button)
    hand.slide(QPoint(10, 10), finger=0)
    hand.lift(finger=0)
    hand.lift(finger=1)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not clicked
    assert not QScroller.activeScrollers()


def test_a_dialog_takes_every_finger_off_the_window_behind_it(hand, show):
    button = Button("Hurry")
    field = QLineEdit("hazel")
    show(button, field)
    hand.press(button, finger=0)
    with quick_long_presses():
        hand.press(field, finger=1)
    QDialog(button).open()
    QTest.qWait(3 * LONG_PRESS_MILLISECONDS)
    assert not button.isDown()
    assert QApplication.activePopupWidget() is None


def test_a_press_that_opens_a_dialog_leaves_no_button_down(hand, show):
    button = Button("Ask")
    show(button)
    button.pressed.connect(QDialog(button).open)
    hand.press(button)
    assert not button.isDown()


def test_a_question_that_a_tap_asks_is_answered_by_a_tap(app, hand, show):
    answers = []

    def ask():
        QTimer.singleShot(50, lambda: hand.tap(QApplication.activeModalWidget().defaultButton()))
        answers.append(dialogs.ask(button, "Keep it?", {"keep": "Keep", "drop": "Drop"}))

    button = Button("Ask", on_click=ask)
    show(button)
    hand.tap(button)
    assert answers == ["keep"]
    assert not button.isDown()


def test_fingers_work_the_next_players_window(app, hand, switch):
    hand.press(app.window.tabs.logo)
    hand = Hand(switch(app, "Ada"))
    hand.open_menu("view")
    hand.choose("Crab")
    assert hand.app.controller.current_spec().name == "crab"


def test_a_cancelled_touch_clicks_nothing(hand, show):
    clicked = []
    button = Button("Go", on_click=lambda: clicked.append(True))
    show(button)
    hand.press(button)
    cancel = QTouchEvent(QEvent.Type.TouchCancel, touch_screen())
    QApplication.sendEvent(button.window().windowHandle(), cancel)
    assert not button.isDown()
    hand.lift()
    assert not clicked


def test_a_long_press_is_timed_from_its_own_touch(hand, show):
    field = QLineEdit("hazel")
    show(field)
    with quick_long_presses():
        hand.tap(field)
    hand.press(field)  # with the same number, before the first touch's timer has run out
    QTest.qWait(3 * LONG_PRESS_MILLISECONDS)
    assert QApplication.activePopupWidget() is None
    hand.lift()


def test_a_disabled_stage_and_button_ignore_fingers(hand, show):
    seen = []
    stage = with_scene(Stage("stage"))
    stage.takes_fingers = True
    stage.finger_pressed.connect(lambda: seen.append("stage"))
    button = Button("Go", on_click=lambda: seen.append("button"))
    show(stage, button)
    button.window().setEnabled(False)
    hand.tap(at(stage, 50, 50))
    hand.tap(button)
    assert not seen


def test_a_button_keeps_a_size_of_its_own_when_controls_grow(app, show):
    fixed = Button("Undo", "undo", role="icon")
    fixed.setFixedSize(90, 70)
    tall = Button("Piece")
    tall.setMinimumHeight(70)
    plain = Button("Redo", "redo", role="icon")
    show(fixed, tall, plain)
    for size in (LARGE, COMPACT):
        app.services.preferences.control_size = size
        app.controller.preference_applier.apply()
        assert fixed.minimumSize() == QSize(90, 70)
        assert tall.minimumHeight() == 70
        assert (plain.sizeHint().height() >= FINGER_WIDTH) == (size == LARGE)
