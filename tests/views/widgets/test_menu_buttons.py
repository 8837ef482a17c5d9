import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

# The offscreen platform says these of itself whenever a menu opens.


@pytest.fixture(params=[("Ctrl+E", "Insert"), ("Ctrl+5", "More")])
def place(app, request):
    key, name = request.param
    app.press(key)
    button = app.button(name)
    yield button.mapTo(app.window, button.rect().center())
    if popup := QApplication.activePopupWidget():
        popup.close()


def test_a_click_opens_the_menu_and_escape_closes_it(app, place):
    QTest.mouseClick(app.window.windowHandle(), LEFT, PLAIN, place)
    assert QApplication.activePopupWidget().isVisible()
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    assert QApplication.activePopupWidget() is None
