"""Works My Levels and packs as a user would."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.views.widgets.controls import Button
from funfair.views.widgets.picker import Picker

PATIENCE = 60_000


class Librarian:
    def __init__(self, app, game):
        self.app = app
        self.player = app.go_to(game).player
        self.library = self.player.levels.library

    @property
    def sheet(self):
        return self.player.page.sheet.card.body

    @property
    def buttons(self):
        return (self.sheet if isinstance(self.sheet, Picker) else self.sheet.picker).buttons

    def titles(self):
        """Return the titles after the group's first tile, which is no level."""
        return [button.tile.title for button in self.buttons[1:]]

    def captions(self):
        return [button.tile.caption for button in self.buttons]

    def go_to(self, group):
        self.app.press("Ctrl+L")
        self.click(group)

    def click(self, name):
        """Click a button of the sheet, whatever lies under it."""
        QApplication.processEvents()
        buttons = self.player.page.sheet.findChildren(Button)
        (button,) = (
            it for it in buttons if it.isVisible() and it.accessibleName().startswith(name)
        )
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.settle()

    def tile(self, title):
        (button,) = (it for it in self.buttons if it.tile.title == title)
        return button

    def press(self, title, *keys):
        self.tile(title).setFocus()
        for key in keys:
            self.app.press(key)
            QApplication.processEvents()

    def choose(self, title, option):
        QApplication.processEvents()
        button = self.tile(title)
        dots = button.mapTo(self.app.window, QPoint(button.width() - 22, 22))
        QTest.mouseClick(self.app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=dots)
        self.app.choose(option)

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)

    def open(self, path):
        self.app.open(path)
        self.settle()

    def settle(self):
        library = self.library
        workers = (
            library.maker.prover,
            self.app.controller.opener,
            library.packs.checker,
            self.player.levels.proof_runner,
        )
        self.app.qtbot.waitUntil(lambda: not any(it.busy for it in workers), timeout=PATIENCE)
        QApplication.processEvents()
