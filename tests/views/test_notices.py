"""The bar of notices."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMainWindow, QWidget

from funfair.views.shell.notices import Notice, NoticeBar


@pytest.mark.parametrize("name", ["close_button", "show_button"])
def test_a_button_whose_notice_goes_between_press_and_release_does_nothing(qtbot, name):
    window = QMainWindow()
    qtbot.addWidget(window)
    window.menuBar().addMenu("File")
    window.resize(800, 200)
    window.show()
    bar = NoticeBar(window, way_out=QWidget(window, visible=False))
    bar.tell(Notice("Saved", tab="crab"))
    button = getattr(bar, name)
    place = button.mapTo(window, button.rect().center())
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert button.isDown()
    bar.tell(Notice(""))
    with qtbot.assertNotEmitted(button.clicked):
        QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert not button.isDown()
