"""Gravity Ball in a real window, as on the busiest machine: Qt marks no repeat of a key, and the
game ticks between each repeat's release and its press.

It prints the controls of the ticks so far, once Down has repeated some times and at each Return.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from funfair.app.gui import create_window
from funfair.controllers.play.clock import Clock
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start

REPEATS = 5
LEVEL = GravityLevel(items=(Start(x=100, y=100), Orb(x=700, y=500)))


def unmarked(event):
    copy = QKeyEvent(
        event.type(),
        event.key(),
        event.modifiers(),
        event.nativeScanCode(),
        event.nativeVirtualKey(),
        event.nativeModifiers(),
    )
    copy.setTimestamp(event.timestamp())
    return copy


class BusyMachine(QObject):
    def __init__(self, loop):
        super().__init__()
        self.loop = loop
        self.releases = 0

    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.FocusIn:
            print("focused", flush=True)
        if not isinstance(event, QKeyEvent):
            return False
        if event.isAutoRepeat():
            QApplication.sendEvent(window, unmarked(event))
            return True
        if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Return:
            self.tick_and_print()
        elif event.type() == QEvent.Type.KeyPress and self.releases in range(1, REPEATS):
            self.loop.step_once()
        elif event.type() == QEvent.Type.KeyRelease:
            self.releases += 1
            if self.releases == REPEATS:
                self.tick_and_print()
        return False

    def tick_and_print(self):
        self.loop.step_once()
        print(self.loop.recording.inputs, flush=True)


if __name__ == "__main__":
    application = QApplication([])
    Clock.by_hand = True
    controller = create_window()
    controller.services.preferences.last_tab = "gravity"
    controller.show()
    player = controller.current.player
    player.levels.play_unknown(LEVEL)
    machine = BusyMachine(player.play.loop)
    controller.window.windowHandle().installEventFilter(machine)
    application.exec()
