"""A program that is `funfair`, and also prints the time of each frame that its stage shows.

With `--bare WIDTH HEIGHT` it is instead the floor for a frame: a bare window that copies a picture
of that size to the screen, as often as Funfair's clock ticks.
"""

import random
import sys
import time

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

FRAME_MILLISECONDS = 16


class FramePrinter(QObject):
    """Prints the time and the widget's size, once each paint of its parent has been flushed."""

    def __init__(self, widget):
        super().__init__(widget)
        self.widget = widget
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))
        return False

    def customEvent(self, event):
        print(time.monotonic(), self.widget.width(), self.widget.height(), flush=True)


class BareWindow(QWidget):
    def __init__(self, width, height):
        super().__init__(windowTitle="A bare window, for Funfair")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.area = QRect(0, 0, width, height)
        self.picture = QImage(self.area.size() * self.devicePixelRatio(), QImage.Format_RGB32)
        self.picture.setDevicePixelRatio(self.devicePixelRatio())
        self.picture.fill(Qt.GlobalColor.darkCyan)
        timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: self.update(self.area))
        timer.start()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.picture)


def run_bare_window(width, height):
    application = QApplication([])
    window = BareWindow(width, height)
    FramePrinter(window)
    window.show()
    return application.exec()


def run_funfair(arguments):
    from funfair.app.cli import main
    from funfair.views.stage.stage import Stage

    random.seed(1)  # the same demos and games every time
    make_stage = Stage.__init__

    def make_watched_stage(stage, *arguments, **options):
        make_stage(stage, *arguments, **options)
        stage.frame_printer = FramePrinter(stage.viewport())

    Stage.__init__ = make_watched_stage
    return main(arguments)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--bare"]:
        sys.exit(run_bare_window(int(sys.argv[2]), int(sys.argv[3])))
    sys.exit(run_funfair(sys.argv[1:]))
