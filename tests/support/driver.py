"""Works the real window as a user would: with key and mouse events."""

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from funfair.app.gui import create_window
from funfair.controllers.play.clock import Clock
from funfair.views.shell import dialogs

FRAME = 1 / 60
WINDOW_SIZE = QSize(1240, 760)
# As `first_tab`: leave it to the app. Otherwise a new player starts on the Animation Player.
AS_IT_WOULD = "as it would"


def drag_enter(place, *rest):
    """Qt 6.8 takes the place only as a QPoint, which later ones deprecate."""
    try:
        return QDragEnterEvent(QPointF(place), *rest)
    except TypeError:
        return QDragEnterEvent(place, *rest)


class Driver:
    def __init__(
        self, qtbot, monkeypatch, language=None, first_tab="", size=WINDOW_SIZE, player=None
    ):
        self.qtbot = qtbot
        self.monkeypatch = monkeypatch
        self.controller = create_window(language, player)
        self.window = self.controller.window
        self.services = self.controller.services
        preferences = self.services.preferences
        if first_tab != AS_IT_WOULD:
            preferences.last_tab = first_tab or preferences.last_tab or "animation"
        self.controller.show()
        self.window.showNormal()  # it is maximised on a screen as small as the offscreen one
        self.window.resize(size)
        # The first picture waits for the test's first step, which often leaves this screen.
        self.window.setUpdatesEnabled(False)
        self.activate()
        self.window.setUpdatesEnabled(True)

    @property
    def tab(self):
        return self.controller.current

    @property
    def notice(self):
        return self.window.notices.message.text()

    @property
    def card(self):
        return self.tab.page.stage.cards.card

    def activate(self):
        self.window.activateWindow()
        QApplication.processEvents()  # as a rule this is enough, and then nothing sleeps
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def go_to(self, name):
        tab = self.controller.show_tab(name)
        QApplication.processEvents()
        return tab

    def press(self, *keys):
        """Tap keys such as "Up" or "Ctrl+2", wherever the focus is."""
        for key in keys:
            self.hold(key)
            self.release(key)

    def hold(self, key):
        self._key(QTest.keyPress, key)

    def release(self, key):
        self._key(QTest.keyRelease, key)

    def button(self, name):
        """Return the one visible button whose name starts like this."""
        QApplication.processEvents()
        found = [
            button
            for button in self.window.findChildren(QAbstractButton)
            if button.isVisible() and (button.accessibleName() or button.text()).startswith(name)
        ]
        cards = [button for button in found if self._is_on_card(button)]
        (button,) = cards or found
        return button

    @property
    def is_on_fairground(self):
        return self.controller.current_spec().name == "fairground"

    def _is_on_card(self, button):
        return not self.is_on_fairground and self.tab.page.stage.cards.isAncestorOf(button)

    def click(self, name):
        QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)

    def choose(self, *texts):
        """Click through the menu that is open. `QAction.menu` would free it, in PySide 6.8."""
        clicked = [None]
        for text in texts:
            self.qtbot.waitUntil(lambda: QApplication.activePopupWidget() not in clicked)
            menu = QApplication.activePopupWidget()
            (action,) = (it for it in menu.actions() if it.text() == text)
            assert action.isEnabled()
            place = menu.actionGeometry(action).center()
            QTest.mouseMove(menu.windowHandle(), place)
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
            clicked.append(menu)
        assert QApplication.activePopupWidget() is None
        QApplication.processEvents()
        self.activate()

    def click_scene(self, x, y, stage=None):
        stage = stage or self.tab.page.stage
        place = stage.mapFromScene(QPointF(x, y))
        QTest.mouseClick(stage.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def drag_scene(self, *points, stage=None):
        stage = stage or self.tab.page.stage
        places = [stage.mapFromScene(QPointF(*point)) for point in points]
        QTest.mousePress(stage.viewport(), Qt.MouseButton.LeftButton, pos=places[0])
        for place in places[1:]:
            QTest.mouseMove(stage.viewport(), place)
        QTest.mouseRelease(stage.viewport(), Qt.MouseButton.LeftButton, pos=places[-1])

    def run(self, seconds, step=FRAME):
        """Let time pass on every clock that is running."""
        clocks = self.window.findChildren(Clock)
        for _ in range(round(seconds / step)):
            for clock in clocks:
                clock.advance(step)
        QApplication.processEvents()

    def running_clocks(self):
        return [clock for clock in self.window.findChildren(Clock) if clock.running]

    def open(self, path):
        """File ▸ Open, with this file picked in the dialog."""
        self.monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: path)
        self.press("Ctrl+O")
        self.finish_opening()

    def finish_opening(self):
        if self.controller.opener.busy:
            self.qtbot.waitUntil(lambda: not self.controller.opener.busy, timeout=30_000)

    def drop(self, *paths, on=None):
        """Drop files, as from a file manager, and return whether the drag was welcome."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        return self.drop_data(data, on)

    def drop_data(self, data, on=None):
        """Drop on the middle of a widget, or of the stage. The window finds what is there."""
        widget = on or (self.tab.view if self.is_on_fairground else self.tab.page.stage)
        place = widget.mapTo(self.window, widget.rect().center())
        rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
        enter = drag_enter(place, *rest)
        QApplication.sendEvent(self.window.windowHandle(), enter)
        if enter.isAccepted():
            QApplication.sendEvent(self.window.windowHandle(), QDropEvent(place, *rest))
        self.finish_opening()
        return enter.isAccepted()

    def will_save_to(self, path):
        self.monkeypatch.setattr(dialogs, "choose_file_to_save", lambda *_: path)

    def will_answer(self, answer):
        """Give this answer to every question; returns the list of the questions that get asked."""
        asked = []

        def ask(_parent, question, answers, _default):
            assert answer in answers
            asked.append(question)
            return answer

        self.monkeypatch.setattr(dialogs, "ask", ask)
        return asked

    def dispose(self):
        for tab in self.controller.tabs.values():
            tab.may_close = lambda: True
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _key(self, send, key):
        combination = QKeySequence(key)[0]
        target = QApplication.focusWidget() or self.window
        send(target, combination.key(), combination.keyboardModifiers())
