import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from funfair.views.input.keyboard import Keystroke, keyboard
from funfair.views.stage.stage import Stage


@pytest.mark.parametrize(("pressed_again_at", "presses"), [(500, 1), (540, 2)])
def test_a_repeat_that_qt_left_unmarked_is_not_a_new_press(qtbot, pressed_again_at, presses):
    stage, heard = Stage("Test"), []
    qtbot.addWidget(stage)
    stage.key_pressed.connect(heard.append)
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 10), (release, 500), (press, pressed_again_at)):
        event = QKeyEvent(kind, Qt.Key.Key_Up, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        QApplication.sendEvent(stage, event)
    assert (len(heard), keyboard.held) == (presses, {Keystroke(Qt.Key.Key_Up)})
    keyboard.release_all()
