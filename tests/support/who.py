"""Works the dialog "Who's playing?" as a user would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from funfair.views.players.dialog import PlayersDialog


class Who:
    """The open dialog."""

    def __init__(self, app):
        app.activate()
        app.press("Ctrl+U")
        self.app = app
        (self.dialog,) = (it for it in app.window.findChildren(PlayersDialog) if it.isVisible())
        self.dialog.activateWindow()
        app.qtbot.waitUntil(self.dialog.isActiveWindow)

    @property
    def message(self):
        return (self.dialog.form or self.dialog.list).message.text()

    def buttons(self):
        QApplication.processEvents()
        found = self.dialog.findChildren(QAbstractButton)
        return {button.accessibleName(): button for button in found if button.isVisible()}

    def click(self, *names):
        for name in names:
            QTest.mouseClick(self.buttons()[name], Qt.MouseButton.LeftButton)

    def type(self, text):
        field = QApplication.focusWidget()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        field.insert(text)

    def remove(self, name):
        self.click("Change or remove…", name, "Remove player")
